import { Signal } from '../core/signal.js';
import type { WidgetKeyEvent } from '../widget/events.js';
import { setAttribute, textOf, type UiText } from '../widget/text.js';
import type { Widget } from '../widget/widget.js';
import { Control } from './control.js';
import { htmlNode } from './dom.js';

/** Qt's `QLineEdit`: one line of text. */
export class LineEdit extends Control<HTMLInputElement> {
  static override className = 'LineEdit';

  /** Emitted on every change, by the user or by `setText()`. */
  readonly textChanged = new Signal<string>(this);
  readonly returnPressed = new Signal(this);
  #placeholder: UiText = '';

  constructor(text = '', parent: Widget | null = null) {
    super(htmlNode('input', { type: 'text', autocomplete: 'off', value: text }), parent);
    this.setSizePolicy('Expanding', 'Fixed');
    this.native.oninput = () => this.textChanged.emit(this.text);
  }

  get text(): string {
    return this.native.value;
  }

  setText(text: string): void {
    const before = this.text;
    if (text !== before) this.native.value = text;
    if (this.text !== before) this.textChanged.emit(this.text);
  }

  setPlaceholderText(text: UiText): void {
    this.#placeholder = text;
    this.update();
  }

  protected override paintEvent(): void {
    super.paintEvent();
    setAttribute(this.native, 'placeholder', textOf(this.#placeholder));
  }

  /** As in Qt, Enter also goes on to the parent, where a dialog presses its default button. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    if (event.key === 'Enter') this.returnPressed.emit();
    event.ignore();
  }
}
