import { htmlNode } from '../../widget/dom.js';
import { focusedIn } from '../../widget/focus.js';
import type { UiText } from '../../widget/text.js';
import type { FocusPolicy, Widget } from '../../widget/widget.js';
import { AbstractButton } from './abstract-button.js';
import styles from './push-button.css?inline';

/** The dialog that a widget is part of. It is known by its members, since it is built on controls. */
function dialogOf(widget: Widget): Widget | null {
  if ('exec' in widget && 'rejected' in widget) return widget;
  return widget.isWindow || !widget.parentWidget ? null : dialogOf(widget.parentWidget);
}

function clearDefaultIn(widget: Widget): void {
  if (widget instanceof PushButton) widget.setDefault(false);
  for (const child of widget.childWidgets) if (!child.isWindow) clearDefaultIn(child);
}

/** Qt's `QPushButton`. It never submits a form. */
export class PushButton extends AbstractButton<HTMLButtonElement> {
  static override className = 'PushButton';
  static override styles = styles;

  #autoDefault: boolean | undefined;

  constructor(text: UiText | Widget | null = '', parent: Widget | null = null) {
    super(htmlNode('button', { type: 'button' }), text, parent);
    this.setSizePolicy('Minimum', 'Fixed');
  }

  get isDefault(): boolean {
    return this.native.hasAttribute('data-default');
  }

  /** Marks the one main button of a dialog, which Enter then clicks from any of its fields. */
  setDefault(isDefault: boolean): void {
    const dialog = isDefault && dialogOf(this);
    if (dialog) clearDefaultIn(dialog);
    this.native.toggleAttribute('data-default', isDefault);
  }

  /** At first it is true in a dialog, and false elsewhere. */
  get autoDefault(): boolean {
    return this.#autoDefault ?? dialogOf(this) !== null;
  }

  /** In a dialog with no default button, Enter clicks the first button that has this set. */
  setAutoDefault(autoDefault: boolean): void {
    this.#autoDefault = autoDefault;
  }

  /** A click on a `NoFocus` button gives the focus to the nearest parent that takes it. */
  override setFocusPolicy(policy: FocusPolicy): void {
    super.setFocusPolicy(policy);
    this.native.onmousedown = (event) => {
      if (policy !== 'NoFocus') return;
      event.preventDefault();
      const parent = this.parentElement?.closest<HTMLElement>('[tabindex]');
      if (parent && !focusedIn(parent)) parent.focus({ preventScroll: true });
    };
  }

  /** A flat button has no border or background until the pointer is on it, or it is checked. */
  setFlat(flat: boolean): void {
    this.native.toggleAttribute('data-flat', flat);
  }
}
