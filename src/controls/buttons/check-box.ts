import { allowFields } from '../../widget/added-members.js';
import { htmlNode } from '../../widget/dom.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { AbstractButton } from './abstract-button.js';
import styles from './indicator.css?inline';

/** Qt's `QCheckBox`, with two states. */
export class CheckBox extends AbstractButton<HTMLInputElement> {
  static override className = 'CheckBox';
  static override styles = styles;

  constructor(text: UiText | Widget | null = '', parent: Widget | null = null) {
    super(htmlNode('label').appendChild(htmlNode('input', { type: 'checkbox' })), text, parent);
    allowFields(CheckBox, 'text');
    this.setSizePolicy('Preferred', 'Fixed');
  }

  /** Declared again for `allowFields()`: on other buttons, assigning to `text` is an error. */
  override get text(): string {
    return super.text;
  }
}
