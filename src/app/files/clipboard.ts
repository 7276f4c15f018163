import { Control } from '../../controls/control.js';
import { connectPrivate } from '../../core/connect-private.js';
import { VBoxLayout } from '../../layouts/box-layout.js';
import { htmlNode } from '../../widget/dom.js';
import type { Widget } from '../../widget/widget.js';
import { DialogButtonBox } from '../dialogs/dialog-button-box.js';
import { Dialog } from '../dialogs/dialog.js';
import { standardText } from '../dialogs/standard-buttons.js';

/** A frame has a clipboard of its own, which works only while that frame has the focus. */
const systemClipboard = (widget: Widget | null): Clipboard =>
  (widget?.ownerDocument.defaultView ?? window).navigator.clipboard;

function showForCopying(text: string, parent: Widget | null): void {
  const dialog = new Dialog(parent);
  const field = new Control(htmlNode('textarea', { readonly: '', rows: 6 }, text));
  const buttons = new DialogButtonBox(['Close']);
  dialog.setWindowTitle(() => standardText('CopyByHand', dialog));
  field.setAccessibleName(() => dialog.windowTitle);
  const layout = new VBoxLayout(dialog);
  layout.setSpacing(12);
  layout.addWidget(field);
  layout.addWidget(buttons);
  connectPrivate(buttons, 'rejected', dialog, 'reject');
  connectPrivate(dialog, 'finished', dialog, 'deleteLater');
  dialog.show();
  field.native.select();
}

/** Qt's `QClipboard`, for text. A page without HTTPS has none, and the user may refuse it. */
export const clipboard = {
  /** The text, or `null` if the browser keeps it back. A `PasteWatcher` needs no permission. */
  get text(): Promise<string | null> {
    const read = async (): Promise<string> => systemClipboard(null).readText();
    return read().catch(() => null);
  },

  /** Gives whether it was copied. If not, a dialog over `parent` offers it for copying by hand. */
  async setText(text: string, parent: Widget | null = null): Promise<boolean> {
    try {
      await systemClipboard(parent).writeText(text);
      return true;
    } catch {
      if (!parent?.isDestroyed) showForCopying(text, parent);
      return false;
    }
  },
};
