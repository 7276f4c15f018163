import { textOf, type UiText } from '../widget/text.js';
import { Widget } from '../widget/widget.js';
import type { Control } from './control.js';
import { htmlNode, uniqueId } from './dom.js';

/** Qt's `QLabel`, for plain text. Long text wraps, and a line break stays one. */
export class Label extends Widget {
  static override className = 'Label';
  static override styles = ':where(.sk-label) { align-content: center; white-space: pre-line }';

  readonly #caption = new Text();
  #text: UiText;
  #buddyLabel: HTMLLabelElement | undefined;

  constructor(text: UiText = '', parent: Widget | null = null) {
    super(parent);
    this.#text = text;
  }

  get text(): string {
    return textOf(this.#text);
  }

  setText(text: UiText): void {
    this.#text = text;
    this.update();
  }

  /** Shows a number, like `QLabel::setNum`. */
  setNum(value: number): void {
    this.setText(String(value));
  }

  /** Names `control` for a screen reader, and gives it the focus on a click. */
  setBuddy(control: Control): void {
    control.native.id ||= uniqueId();
    this.#buddyLabel ??= htmlNode('label', {}, this.#caption);
    this.#buddyLabel.htmlFor = control.native.id;
    this.update();
  }

  protected override paintEvent(): void {
    const content = this.#buddyLabel ?? this.#caption;
    if (!content.parentNode) this.append(content);
    if (this.#caption.data !== this.text) this.#caption.data = this.text;
  }
}
