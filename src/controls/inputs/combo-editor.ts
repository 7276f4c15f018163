import { connectPrivate } from '../../core/connect-private.js';
import { htmlNode } from '../../widget/dom.js';
import { WidgetEvent, type WidgetKeyEvent } from '../../widget/events.js';
import { ChoiceList } from './choice-list.js';
import type { ComboBox } from './combo-box.js';
import styles from './combo-editor.css?inline';
import type { Completer } from './completer.js';
import { completeInline } from './inline-completion.js';
import { LineEdit } from './line-edit.js';

/** The field of an editable `ComboBox`, with its arrow and its list. */
export class ComboEditor<Data> extends LineEdit {
  static override className = 'ComboEditor';
  static override styles = styles;

  readonly #box: ComboBox<Data>;
  readonly #activate: (index: number) => void;
  readonly #list: ChoiceList;
  readonly #arrow = htmlNode('i', { 'aria-hidden': 'true' });
  /** As in Qt, the items complete the text until `setCompleter()` is called, also with `null`. */
  #completesItems = true;

  /** `activate` tells the box that the user has chosen an item. */
  constructor(box: ComboBox<Data>, activate: (index: number) => void) {
    super(box.currentText, box);
    this.#box = box;
    this.#activate = activate;
    this.#list = new ChoiceList(activate);
    this.native.size = 8;
    this.#arrow.onmousedown = (event) => event.preventDefault();
    this.#arrow.onclick = () => this.#toggleList();
    this.native.addEventListener('input', (event) => {
      this.#list.close();
      const typed = this.text.toLowerCase();
      const match = this.#texts.find((text) => text.toLowerCase().startsWith(typed));
      if (this.#completesItems) completeInline(this, event, match);
    });
    connectPrivate(this, 'returnPressed', this, () => this.#enterText());
  }

  override setCompleter(completer: Completer | null): void {
    super.setCompleter(completer);
    this.#completesItems = false;
    this.update();
  }

  /** Call it when the items change, so that no row stands for another item than it shows. */
  closeList(): void {
    this.#list.close();
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const { native } = this;
    native.role = 'combobox';
    native.ariaExpanded ??= 'false';
    native.ariaAutoComplete ??= 'inline';
    if (!this.contains(this.#arrow)) this.append(this.#arrow);
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === 'F4' || (step && event.native.altKey)) this.#toggleList();
    else if (this.#list.takeKey(event.key)) return;
    else if (!step) super.keyPressEvent(event);
    else if (this.#box.currentIndex + step in this.#texts) {
      this.#activate(this.#box.currentIndex + step);
    }
  }

  protected override focusInEvent(): void {
    this.#box.sendEvent(new WidgetEvent('focusIn'));
  }

  protected override focusOutEvent(): void {
    const box = this.#box;
    const index = this.#matchingIndex;
    if (index >= 0 && this.text !== box.itemText(box.currentIndex)) this.#activate(index);
    box.sendEvent(new WidgetEvent('focusOut'));
  }

  protected override hideEvent(): void {
    this.#list.close();
  }

  get #texts(): string[] {
    return Array.from({ length: this.#box.count }, (_, index) => this.#box.itemText(index));
  }

  /** The item with this very text, or else one that differs only in case, or -1. */
  get #matchingIndex(): number {
    const [texts, typed] = [this.#texts, this.text];
    if (texts.includes(typed) || this.completer?.caseSensitivity === 'CaseSensitive') {
      return texts.indexOf(typed);
    }
    return texts.findIndex((text) => text.toLowerCase() === typed.toLowerCase());
  }

  #toggleList(): void {
    if (this.#list.isOpen) {
      this.#list.close();
      return;
    }
    this.focus();
    this.#list.open(this.native, this.#texts, this.#box.currentIndex);
  }

  /** Enter chooses the item with this text, after adding it where the insert policy says. */
  #enterText(): void {
    const [box, text] = [this.#box, this.text];
    if (!text) return;
    this.setCursorPosition(text.length);
    let index = this.#matchingIndex;
    if (index < 0 && box.insertPolicy !== 'NoInsert') {
      const current = Math.max(box.currentIndex, 0);
      const places = {
        InsertAtTop: 0,
        InsertAtBottom: box.count,
        InsertAtCurrent: current,
        InsertBeforeCurrent: current,
        InsertAfterCurrent: box.currentIndex + 1,
        InsertAlphabetically: this.#texts.findIndex((other) => text.localeCompare(other) < 0),
      };
      index = places[box.insertPolicy] < 0 ? box.count : places[box.insertPolicy];
      if (box.insertPolicy === 'InsertAtCurrent' && box.count > 0) box.setItemText(index, text);
      else box.insertItem(index, text);
    }
    // A slot may have removed the item again.
    if (index in this.#texts) this.#activate(index);
  }
}
