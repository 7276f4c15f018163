import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import { textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { checkNumber } from '../arguments.js';
import { Control } from '../control.js';

interface Item<Data> {
  text: UiText;
  readonly data: Data;
}

/** Qt's `QComboBox`. Each item has a text for the user and a `Data` value for the program. */
export class ComboBox<Data = string> extends Control<HTMLSelectElement> {
  static override className = 'ComboBox';

  /** Emitted whenever another item becomes current, or the current one moves. */
  readonly currentIndexChanged = new Signal<number>(this);
  /** Emitted with the item's data when the user chooses it. */
  readonly activated = new Signal<Data>(this);
  readonly currentTextChanged = new Signal<string>(this);

  #items: Item<Data>[] = [];
  #announcedText = '';

  constructor(parent: Widget | null = null) {
    super(htmlNode('select'), parent);
    this.setSizePolicy('Preferred', 'Fixed');
    this.native.onchange = () => {
      const { data } = this.#items[this.currentIndex];
      this.#select(this.currentIndex, true);
      this.activated.emit(data);
    };
  }

  get count(): number {
    return this.#items.length;
  }

  /** The first item to be added becomes the current one. Without `data`, the text serves. */
  addItem(text: UiText, data?: Data): void {
    this.#insert(Infinity, [text], data);
  }

  addItems(texts: readonly UiText[]): void {
    this.#insert(Infinity, texts);
  }

  /** The current item stays current. An index out of range means the nearer end. */
  insertItem(index: number, text: UiText, data?: Data): void {
    this.#insert(checkNumber(index, 'insertItem'), [text], data);
  }

  insertItems(index: number, texts: readonly UiText[]): void {
    this.#insert(checkNumber(index, 'insertItems'), texts);
  }

  /** In place of the current item, the next becomes current, or else the one before. */
  removeItem(index: number): void {
    if (!(checkNumber(index, 'removeItem') in this.#items)) return;
    const current = this.currentIndex;
    this.#items.splice(index, 1);
    this.native.remove(index);
    const next = index < current ? current - 1 : Math.min(current, this.#items.length - 1);
    this.#select(next, index <= current);
  }

  clear(): void {
    const hadCurrent = this.currentIndex >= 0;
    this.#items = [];
    this.native.replaceChildren();
    this.#select(-1, hadCurrent);
  }

  /** Empty for an index out of range. */
  itemText(index: number): string {
    return this.#textAt(index);
  }

  setItemText(index: number, text: UiText): void {
    if (index in this.#items) this.#items[index].text = text;
    this.update();
    this.#select(this.currentIndex, false);
  }

  itemData(index: number): Data | undefined {
    return index in this.#items ? this.#items[index].data : undefined;
  }

  /** The index of the first item with this very text, or -1. */
  findText(text: string): number {
    return this.#items.findIndex((item) => textOf(item.text) === text);
  }

  findData(data: Data): number {
    return this.#items.findIndex((item) => item.data === data);
  }

  /** -1 when no item is current. */
  get currentIndex(): number {
    return this.native.selectedIndex;
  }

  get currentText(): string {
    return this.#textAt(this.currentIndex);
  }

  get currentData(): Data | undefined {
    return this.currentIndex < 0 ? undefined : this.#items[this.currentIndex].data;
  }

  /** An index out of range leaves no item current. */
  setCurrentIndex(index: number): void {
    const before = this.currentIndex;
    this.native.selectedIndex = checkNumber(index, 'setCurrentIndex');
    this.#select(this.currentIndex, this.currentIndex !== before);
  }

  /** As in Qt, a text that no item has is ignored. */
  setCurrentText(text: string): void {
    const index = this.findText(text);
    if (index >= 0) this.setCurrentIndex(index);
  }

  setCurrentData(data: Data): void {
    this.setCurrentIndex(this.#items.findIndex((item) => item.data === data));
  }

  protected override paintEvent(): void {
    super.paintEvent();
    this.#items.forEach(({ text }, i) => (this.native.options[i].text = textOf(text)));
  }

  #textAt(index: number): string {
    return index in this.#items ? textOf(this.#items[index].text) : '';
  }

  #insert(index: number, texts: readonly UiText[], data?: Data): void {
    if (typeof texts === 'string') {
      throw new TypeError(
        `addItems() and insertItems() take a list, such as ['${String(texts)}'].`,
      );
    }
    const items = texts.map((text) => ({
      text,
      data: data === undefined ? (textOf(text) as Data) : data,
    }));
    const [current, count] = [this.currentIndex, this.#items.length];
    const place = Math.min(Math.max(index, 0), count);
    // After a change, `item()` walks all the options.
    const following = place < count ? this.native.item(place) : null;
    this.#items.splice(place, 0, ...items);
    for (const item of items) {
      const option = htmlNode('option', {}, textOf(item.text));
      if (typeof item.data !== 'object') option.value = String(item.data);
      if (following) following.before(option);
      else this.native.append(option);
    }
    const moved = place <= current ? current + items.length : current;
    const next = count === 0 && items.length > 0 ? 0 : moved;
    this.#select(next, next !== current);
  }

  /** It also undoes the choice that a `<select>` makes by itself when its options change. */
  #select(index: number, hasChanged: boolean): void {
    if (index !== this.currentIndex) this.native.selectedIndex = index;
    if (hasChanged) this.currentIndexChanged.emit(index);
    const text = this.#textAt(this.currentIndex);
    if (text === this.#announcedText) return;
    this.#announcedText = text;
    this.currentTextChanged.emit(text);
  }
}
