import {
  connect,
  Dialog,
  HBoxLayout,
  htmlNode,
  Label,
  PushButton,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { saveFile } from '../../common/file-dialog.js';
import type { InspectorTr } from './strings.js';

/** Text to read and select, like a read-only `QPlainTextEdit`. */
class SourceText extends Widget {
  static override className = 'InspectorSource';

  readonly native = htmlNode('textarea', { readonly: '', rows: 14, cols: 72, wrap: 'off' });

  protected override get focusElement(): HTMLElement {
    return this.native;
  }

  protected override paintEvent(): void {
    if (!this.native.parentNode) this.append(this.native);
  }
}

/** Shows the exported diagram, to copy or to save. */
export class MermaidDialog extends Dialog {
  static override className = 'InspectorMermaidDialog';

  readonly #source = new SourceText();
  readonly #outcome = new Label();
  readonly #tr: InspectorTr;

  constructor(tr: InspectorTr, parent: Widget) {
    super(parent);
    this.#tr = tr;
    this.setWindowTitle(() => tr('mermaid'));
    this.#source.setAccessibleName(() => tr('mermaid'));
    this.#outcome.setAccessibleRole('status');

    const buttons = new HBoxLayout();
    buttons.addWidget(this.#outcome, 1);
    for (const [name, slot] of [
      ['copy', 'copy'],
      ['save', 'save'],
      ['close', 'reject'],
    ] as const) {
      const button = new PushButton(() => tr(name));
      connect(button, 'clicked', this, slot);
      buttons.addWidget(button);
    }
    const column = new VBoxLayout(this);
    column.setSpacing(10);
    column.addWidget(this.#source, 1);
    column.addLayout(buttons);
  }

  showText(text: string): void {
    this.#source.native.value = text;
    this.#source.native.setSelectionRange(0, 0);
    this.#outcome.setText('');
    void this.exec();
  }

  async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#source.native.value);
      this.#outcome.setText(this.#tr('copied'));
    } catch {
      // A page without HTTPS has no clipboard, and a frame may be denied it.
      this.#source.focus();
      this.#source.native.select();
      this.#outcome.setText(this.#tr('copyByHand'));
    }
  }

  save(): void {
    saveFile('wiring.mmd', this.#source.native.value);
  }
}
