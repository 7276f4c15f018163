import { Signal } from '../core/signal.js';
import { textOf, type UiText } from '../widget/text.js';
import type { Widget } from '../widget/widget.js';
import styles from './check-box.css?inline';
import { Control } from './control.js';
import { htmlNode } from './dom.js';

/** Qt's `QCheckBox`. */
export class CheckBox extends Control<HTMLInputElement> {
  static override className = 'CheckBox';
  static override styles = styles;

  /** Emitted on every change, by the user or by `setChecked()`. */
  readonly toggled = new Signal<boolean>(this);
  readonly #caption = new Text();
  readonly #label = htmlNode('label', {}, this.native, this.#caption);
  #text: UiText;

  constructor(text: UiText = '', parent: Widget | null = null) {
    super(htmlNode('input', { type: 'checkbox' }), parent);
    this.#text = text;
    this.setSizePolicy('Preferred', 'Fixed');
    this.native.onchange = () => this.toggled.emit(this.isChecked);
  }

  setText(text: UiText): void {
    this.#text = text;
    this.update();
  }

  get isChecked(): boolean {
    return this.native.checked;
  }

  setChecked(checked: boolean): void {
    if (checked === this.isChecked) return;
    this.native.checked = checked;
    this.toggled.emit(checked);
  }

  protected override paintEvent(): void {
    if (!this.#label.parentNode) this.append(this.#label);
    super.paintEvent();
    this.#caption.data = textOf(this.#text);
  }
}
