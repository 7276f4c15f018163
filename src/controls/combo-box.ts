import { Signal } from '../core/signal.js';
import { textOf, type UiText } from '../widget/text.js';
import type { Widget } from '../widget/widget.js';
import { Control } from './control.js';
import { htmlNode } from './dom.js';

/** Qt's `QComboBox`. Each item has a text for the user and a `Data` value for the program. */
export class ComboBox<Data = string> extends Control<HTMLSelectElement> {
  static override className = 'ComboBox';

  /** Emitted on every change, by the user or by the program. */
  readonly currentIndexChanged = new Signal<number>(this);
  /** Emitted with the item's data when the user chooses it. */
  readonly activated = new Signal<Data>(this);
  #items: { text: UiText; data: Data }[] = [];

  constructor(parent: Widget | null = null) {
    super(htmlNode('select'), parent);
    this.setSizePolicy('Preferred', 'Fixed');
    this.native.onchange = () => {
      const { data } = this.#items[this.currentIndex];
      this.currentIndexChanged.emit(this.currentIndex);
      this.activated.emit(data);
    };
  }

  /** The first item to be added becomes the current one. Without `data`, the text serves. */
  addItem(text: UiText, data: Data = textOf(text) as Data): void {
    this.#items.push({ text, data });
    const option = htmlNode('option', {}, textOf(text));
    if (typeof data !== 'object') option.value = String(data);
    this.native.append(option);
    if (this.#items.length === 1) this.currentIndexChanged.emit(0);
  }

  clear(): void {
    this.setCurrentIndex(-1);
    this.#items = [];
    this.native.replaceChildren();
  }

  /** -1 when no item is current. */
  get currentIndex(): number {
    return this.native.selectedIndex;
  }

  get currentData(): Data | undefined {
    return this.currentIndex < 0 ? undefined : this.#items[this.currentIndex].data;
  }

  setCurrentIndex(index: number): void {
    const before = this.currentIndex;
    this.native.selectedIndex = index;
    if (this.currentIndex !== before) this.currentIndexChanged.emit(this.currentIndex);
  }

  setCurrentData(data: Data): void {
    this.setCurrentIndex(this.#items.findIndex((item) => item.data === data));
  }

  protected override paintEvent(): void {
    super.paintEvent();
    this.#items.forEach(({ text }, i) => (this.native.options[i].text = textOf(text)));
  }
}
