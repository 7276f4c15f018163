import { htmlNode } from '../../widget/dom.js';
import { focusedIn } from '../../widget/focus.js';
import type { UiText } from '../../widget/text.js';
import type { FocusPolicy, Widget } from '../../widget/widget.js';
import { AbstractButton } from './abstract-button.js';
import styles from './push-button.css?inline';

/** Qt's `QPushButton`. It never submits a form. */
export class PushButton extends AbstractButton<HTMLButtonElement> {
  static override className = 'PushButton';
  static override styles = styles;

  constructor(text: UiText | Widget | null = '', parent: Widget | null = null) {
    super(htmlNode('button', { type: 'button' }), text, parent);
    this.setSizePolicy('Minimum', 'Fixed');
  }

  /** Marks the main button of a dialog, which Enter then presses from any of its fields. */
  setDefault(isDefault: boolean): void {
    this.native.toggleAttribute('data-default', isDefault);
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
