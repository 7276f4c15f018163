import { Signal } from '../core/signal.js';
import { setAttribute, textOf, type UiText } from '../widget/text.js';
import type { Widget } from '../widget/widget.js';
import { Control } from './control.js';
import { htmlNode } from './dom.js';
import styles from './push-button.css?inline';

/** Qt's `QPushButton`. It never submits a form. */
export class PushButton extends Control<HTMLButtonElement> {
  static override className = 'PushButton';
  static override styles = styles;

  readonly clicked = new Signal(this);
  /** Emitted when a checkable button changes, by a click or by `setChecked()`. */
  readonly toggled = new Signal<boolean>(this);
  readonly #caption = new Text();
  #text: UiText;
  #isCheckable = false;
  #isChecked = false;

  constructor(text: UiText = '', parent: Widget | null = null) {
    super(htmlNode('button', { type: 'button' }), parent);
    this.#text = text;
    this.setSizePolicy('Minimum', 'Fixed');
    this.native.append(this.#caption);
    this.native.onclick = () => this.click();
  }

  get text(): string {
    return textOf(this.#text);
  }

  setText(text: UiText): void {
    this.#text = text;
    this.update();
  }

  /** A button with only an icon also needs `setAccessibleName()`. */
  setIcon(icon: SVGElement): void {
    this.native.replaceChildren(icon, this.#caption);
  }

  /** Marks the main button of a dialog, which Enter then presses from any of its fields. */
  setDefault(isDefault: boolean): void {
    this.native.toggleAttribute('data-default', isDefault);
  }

  setCheckable(checkable: boolean): void {
    this.#isCheckable = checkable;
    this.update();
  }

  get isChecked(): boolean {
    return this.#isChecked;
  }

  setChecked(checked: boolean): void {
    if (!this.#isCheckable || checked === this.#isChecked) return;
    this.#isChecked = checked;
    this.update();
    this.toggled.emit(checked);
  }

  /** Does what a user's click does. */
  override click(): void {
    if (!this.isEnabled) return;
    this.setChecked(!this.#isChecked);
    this.clicked.emit();
  }

  protected override paintEvent(): void {
    super.paintEvent();
    this.#caption.data = this.text;
    setAttribute(this.native, 'aria-pressed', this.#isCheckable ? String(this.#isChecked) : '');
  }
}
