import { htmlNode, isRightToLeft, uniqueId } from '../../widget/dom.js';
import { px } from '../../widget/inline-styles.js';
import { adoptSheet } from '../../widget/style-sheets.js';
import styles from './choice-list.css?inline';

/** The room that the list leaves around itself, in pixels. */
const MARGIN = 4;
const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -7,
  PageDown: 7,
};

/**
 * The list that drops from a field, for a `Completer` or an editable `ComboBox`. The field keeps
 * the focus. A `<datalist>` would filter by its own rules, and not tell what was chosen.
 */
export class ChoiceList {
  readonly #list = htmlNode('div', {
    id: uniqueId(),
    class: 'sk-choice-list',
    role: 'listbox',
    popover: 'manual',
    tabindex: -1,
  });
  readonly #choose: (row: number) => void;
  #field: HTMLInputElement | null = null;
  #listeners = new AbortController();
  #currentRow = -1;

  /** `choose` is called once the list has closed. */
  constructor(choose: (row: number) => void) {
    this.#choose = choose;
    this.#list.onmousedown = (event) => event.preventDefault();
    this.#list.onclick = ({ target }) => {
      const row = [...this.#list.children].indexOf(target as Element);
      if (row >= 0) this.#finish(row);
    };
  }

  get isOpen(): boolean {
    return this.#list.matches(':popover-open');
  }

  /** -1 while no row is marked. */
  get currentRow(): number {
    return this.#currentRow;
  }

  /** It opens only for a field that has the focus, and closes as the focus leaves. */
  open(field: HTMLInputElement, texts: readonly string[], currentRow = -1): void {
    this.close();
    if (texts.length === 0 || !field.matches(':focus')) return;
    const list = this.#list;
    this.#field = field;
    adoptSheet(field.getRootNode() as Document | ShadowRoot, styles);
    for (const [row, text] of texts.entries()) {
      list.append(htmlNode('div', { id: `${list.id}-${row}`, role: 'option' }, text));
    }
    list.ariaLabel = field.ariaLabel ?? [...(field.labels ?? [])].at(0)?.textContent ?? null;
    field.after(list);
    field.ariaExpanded = 'true';
    field.setAttribute('aria-controls', list.id);
    list.showPopover();

    const place = (): void => this.#place(field);
    const options = { signal: this.#listeners.signal, capture: true };
    const view = field.ownerDocument.defaultView;
    field.addEventListener('blur', () => this.close(), options);
    field.getRootNode().addEventListener('scroll', place, options);
    view?.addEventListener('scroll', place, options);
    view?.visualViewport?.addEventListener('resize', place, options);
    place();
    this.#mark(currentRow);
  }

  close(): void {
    const field = this.#field;
    if (!field) return;
    this.#mark(-1);
    this.#field = null;
    this.#listeners.abort();
    this.#listeners = new AbortController();
    this.#list.remove();
    this.#list.replaceChildren();
    field.ariaExpanded = 'false';
    field.removeAttribute('aria-controls');
  }

  /** Returns whether the list has used the key. */
  takeKey(key: string): boolean {
    if (!this.isOpen) return false;
    const [step, last] = [STEPS[key], this.#list.childElementCount - 1];
    if (step && step < 0 && this.#currentRow < 0) this.#mark(last);
    else if (step) this.#mark(Math.min(Math.max(this.#currentRow + step, 0), last));
    else if (key === 'Enter') this.#finish(this.#currentRow);
    else if (key === 'Escape') this.close();
    else return false;
    return true;
  }

  #finish(row: number): void {
    this.close();
    if (row >= 0) this.#choose(row);
  }

  #mark(row: number): void {
    const { children } = this.#list;
    children.item(this.#currentRow)?.removeAttribute('aria-selected');
    this.#currentRow = row;
    const option = children.item(row);
    option?.setAttribute('aria-selected', 'true');
    option?.scrollIntoView({ block: 'nearest' });
    if (option) this.#field?.setAttribute('aria-activedescendant', option.id);
    else this.#field?.removeAttribute('aria-activedescendant');
  }

  /** Under the field, or above it where there is more room, such as over a phone's keyboard. */
  #place(field: HTMLInputElement): void {
    const { style } = this.#list;
    const { left, right, top, bottom, width } = field.getBoundingClientRect();
    const {
      visualViewport: view,
      innerWidth,
      innerHeight,
    } = field.ownerDocument.defaultView ?? window;
    const above = top - (view?.offsetTop ?? 0);
    const below = (view ? view.offsetTop + view.height : innerHeight) - bottom;
    const wanted = parseFloat(getComputedStyle(field).fontSize) * 16;
    const isBelow = below >= Math.min(above, wanted, this.#list.scrollHeight + 2 * MARGIN);
    style.minWidth = px(width);
    style.maxHeight = px(Math.min(wanted, (isBelow ? below : above) - 2 * MARGIN));
    const { offsetWidth, offsetHeight } = this.#list;
    const start = isRightToLeft(field) ? right - offsetWidth : left;
    style.left = px(Math.max(Math.min(start, innerWidth - MARGIN - offsetWidth), 0));
    style.top = px(isBelow ? bottom + MARGIN : top - MARGIN - offsetHeight);
  }
}
