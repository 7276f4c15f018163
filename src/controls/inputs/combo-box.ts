import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import { textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { checkKeyword, checkNumber } from '../arguments.js';
import { Control } from '../control.js';
import { ComboEditor } from './combo-editor.js';
import type { Completer } from './completer.js';
import type { LineEdit } from './line-edit.js';
import type { Validator } from './validators.js';

const INSERT_POLICIES = [
  'NoInsert',
  'InsertAtTop',
  'InsertAtCurrent',
  'InsertAtBottom',
  'InsertAfterCurrent',
  'InsertBeforeCurrent',
  'InsertAlphabetically',
] as const;

/** Where an editable box adds a new text when the user presses Enter. */
export type InsertPolicy = (typeof INSERT_POLICIES)[number];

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
  /** Emitted after `activated`, with the item's text. */
  readonly textActivated = new Signal<string>(this);
  readonly currentTextChanged = new Signal<string>(this);
  /** Emitted when the text in the field of an editable box changes. */
  readonly editTextChanged = new Signal<string>(this);

  #items: Item<Data>[] = [];
  #announcedText = '';
  #editor: ComboEditor<Data> | null = null;
  /** The item whose text the editor was last given. */
  #editedItem: Item<Data> | undefined;
  #insertPolicy: InsertPolicy = 'InsertAtBottom';

  constructor(parent: Widget | null = null) {
    super(htmlNode('select'), parent);
    this.setSizePolicy('Preferred', 'Fixed');
    this.native.onchange = () => this.#activate(this.currentIndex, true);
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
    if (index === this.currentIndex) this.#editedItem = undefined;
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

  /** In an editable box it is the text in the field, which may be no item's. */
  get currentText(): string {
    return this.#editor?.text ?? this.#textAt(this.currentIndex);
  }

  get currentData(): Data | undefined {
    return this.currentIndex < 0 ? undefined : this.#items[this.currentIndex].data;
  }

  /** An index out of range leaves no item current. */
  setCurrentIndex(index: number): void {
    const before = this.currentIndex;
    this.native.selectedIndex = checkNumber(index, 'setCurrentIndex');
    this.#editedItem = undefined;
    this.#select(this.currentIndex, this.currentIndex !== before);
  }

  /** As in Qt, an editable box takes it as `setEditText()`, and another only if an item has it. */
  setCurrentText(text: string): void {
    const index = this.findText(text);
    if (this.#editor) this.setEditText(text);
    else if (index >= 0) this.setCurrentIndex(index);
  }

  setCurrentData(data: Data): void {
    this.setCurrentIndex(this.#items.findIndex((item) => item.data === data));
  }

  get isEditable(): boolean {
    return this.#editor !== null;
  }

  /** Lets the user type too. The items complete the text, and Enter makes a new text an item. */
  setEditable(editable: boolean): void {
    if (editable === this.isEditable) return;
    this.#moveId(this.native);
    this.#editor?.destroy();
    this.#editor = null;
    if (editable) {
      this.#editor = new ComboEditor(this, (index) => this.#activate(index));
      this.#editedItem = this.#items[this.currentIndex];
      connectPrivate(this.#editor, 'textChanged', this, (text) => {
        this.editTextChanged.emit(text);
        this.#announceText();
      });
    }
    this.native.inert = editable;
    this.update();
    this.#announceText();
  }

  /** The field of an editable box, or `null`. */
  get lineEdit(): LineEdit | null {
    return this.#editor;
  }

  setEditText(text: string): void {
    this.#editorFor('setEditText').setText(text);
  }

  clearEditText(): void {
    this.#editorFor('clearEditText').clear();
  }

  get insertPolicy(): InsertPolicy {
    return this.#insertPolicy;
  }

  setInsertPolicy(policy: InsertPolicy): void {
    this.#insertPolicy = checkKeyword(policy, 'insert policy', INSERT_POLICIES);
  }

  setValidator(validator: Validator | null): void {
    this.#editorFor('setValidator').setValidator(validator);
  }

  get completer(): Completer | null {
    return this.#editor?.completer ?? null;
  }

  /** It takes the place of completing from the items, which `null` just turns off. */
  setCompleter(completer: Completer | null): void {
    this.#editorFor('setCompleter').setCompleter(completer);
  }

  protected override get focusElement(): HTMLElement {
    return this.#editor?.native ?? this.native;
  }

  protected override paintEvent(): void {
    super.paintEvent();
    this.#moveId(this.focusElement);
    this.#items.forEach(({ text }, i) => (this.native.options[i].text = textOf(text)));
  }

  /** A label finds its buddy by an id, which so belongs on the element that is in use. */
  #moveId(to: HTMLElement): void {
    const from = to === this.native ? this.#editor?.native : this.native;
    if (!from?.id) return;
    to.id = from.id;
    from.removeAttribute('id');
  }

  #editorFor(method: string): LineEdit {
    if (this.#editor) return this.#editor;
    throw new Error(`${method}() needs an editable box. Call setEditable(true) first.`);
  }

  /** A `<select>` has moved by itself when it tells of the user's choice. */
  #activate(index: number, hasChanged = index !== this.currentIndex): void {
    const { data, text } = this.#items[index];
    this.#editedItem = undefined;
    this.#select(index, hasChanged);
    this.activated.emit(data);
    this.textActivated.emit(textOf(text));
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
    const item = this.#items[index] as Item<Data> | undefined;
    const isAnother = item !== this.#editedItem;
    this.#editedItem = item;
    this.#editor?.closeList();
    if (isAnother || (hasChanged && !item)) this.#editor?.setText(this.#textAt(index));
    if (hasChanged) this.currentIndexChanged.emit(index);
    this.#announceText();
  }

  #announceText(): void {
    const text = this.currentText;
    if (text === this.#announcedText) return;
    this.#announcedText = text;
    this.currentTextChanged.emit(text);
  }
}
