import { htmlNode, uniqueId } from '../../widget/dom.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { AbstractButton } from './abstract-button.js';
import styles from './indicator.css?inline';

/** By parent or group. The browser moves among radio buttons of one name with the arrow keys. */
const names = new WeakMap<object, string>();

/** Qt's `QRadioButton`. Those of one parent exclude each other, unless they are in a group. */
export class RadioButton extends AbstractButton<HTMLInputElement> {
  static override className = 'RadioButton';
  static override styles = styles;

  constructor(text: UiText | Widget | null = '', parent: Widget | null = null) {
    super(htmlNode('label').appendChild(htmlNode('input', { type: 'radio' })), text, parent);
    this.setSizePolicy('Minimum', 'Fixed');
    this.setAutoExclusive(true);
  }

  protected override paintEvent(): void {
    const { group } = this;
    const isExclusive = group?.exclusive ?? this.autoExclusive;
    const scope = (isExclusive ? (group ?? this.parentWidget) : null) ?? this.native;
    this.native.name = names.get(scope) ?? uniqueId();
    names.set(scope, this.native.name);
    super.paintEvent();
  }
}
