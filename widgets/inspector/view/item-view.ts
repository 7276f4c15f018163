import { htmlNode, Widget, type WidgetKeyEvent, type WidgetMouseEvent } from 'slotkit';
import { clamp } from '../../common/engine/clamp.js';
import styles from './item-view.css?inline';

const PAGE_ROWS = 10;
/** Deeper rows are indented no further, or they would leave no room for their text. */
const MAX_INDENT = 8;

let lastRowId = 0;

export interface Item {
  readonly key: string | number;
  readonly depth: number;
}

/**
 * Indented rows, of which one is current. As in `QAbstractItemView`, a row is painted and is no
 * widget, and the view takes the mouse and the keys for all of them.
 */
export abstract class ItemView<Row extends Item> extends Widget {
  static override className = 'InspectorItemView';
  static override styles = styles;

  protected rows: readonly Row[] = [];
  protected currentKey: Item['key'] | undefined;
  #elements = new Map<Item['key'], HTMLElement>();
  #revealedKey: Item['key'] | undefined;

  constructor(name: () => string) {
    super();
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleName(name);
  }

  protected get currentRow(): Row | undefined {
    return this.rows.find(({ key }) => key === this.currentKey);
  }

  /** Brings a row's element up to date. It is empty the first time. */
  protected abstract paintRow(element: HTMLElement, row: Row): void;

  /** The user has moved to `row` with a key, or has clicked the element `clicked` in it. */
  protected abstract choose(row: Row, clicked?: Element): void;

  protected override paintEvent(): void {
    const before = this.#elements;
    this.#elements = new Map(
      this.rows.map(({ key }) => [key, before.get(key) ?? htmlNode('div', { id: newRowId() })]),
    );
    for (const [key, element] of before) if (!this.#elements.has(key)) element.remove();

    let next = this.firstElementChild;
    for (const [i, element] of [...this.#elements.values()].entries()) {
      const row = this.rows[i];
      this.paintRow(element, row);
      if (setAria(element, 'level', row.depth + 1)) {
        element.style.setProperty('--depth', String(Math.min(row.depth, MAX_INDENT)));
      }
      setAria(element, 'selected', row.key === this.currentKey);
      if (element === next) next = next.nextElementSibling;
      else this.insertBefore(element, next);
    }
    this.#paintCurrent();
  }

  #paintCurrent(): void {
    const element = this.#elements.get(this.currentKey ?? '');
    // A tree must have items, so an empty view is a plain group.
    this.role = this.rows.length > 0 ? 'tree' : 'group';
    setAria(this, 'activedescendant', element?.id);
    if (element && this.currentKey !== this.#revealedKey) {
      // scrollIntoView() would scroll the page too.
      const lowest = element.offsetTop + element.offsetHeight - this.clientHeight;
      this.scrollTop = clamp(this.scrollTop, lowest, element.offsetTop);
    }
    this.#revealedKey = this.currentKey;
  }

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    if (event.button !== 'left' || event.native.target === this) event.ignore();
  }

  /** The release chooses, so that a finger that goes on to scroll chooses nothing. */
  protected override mouseReleaseEvent({ button, native }: WidgetMouseEvent): void {
    if (button !== 'left') return;
    const root = this.getRootNode() as Document | ShadowRoot;
    const clicked = root.elementFromPoint(native.clientX, native.clientY);
    const row = this.rows.find(({ key }) => this.#elements.get(key)?.contains(clicked));
    if (row && clicked) this.choose(row, clicked);
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const at = this.rows.findIndex(({ key }) => key === this.currentKey);
    const last = this.rows.length - 1;
    const moves: Partial<Record<string, number>> = {
      ArrowDown: at + 1,
      ArrowUp: at < 0 ? last : at - 1,
      PageDown: at + PAGE_ROWS,
      PageUp: at - PAGE_ROWS,
      Home: 0,
      End: last,
    };
    const to = moves[event.key];
    if (to === undefined || last < 0) event.ignore();
    else this.choose(this.rows[clamp(to, 0, last)]);
  }
}

const newRowId = (): string => `row-${++lastRowId}`;

/** Sets or removes an ARIA attribute, and returns whether that changed it. */
export function setAria(
  element: Element,
  name: string,
  value: string | number | boolean | undefined,
): boolean {
  const text = value === undefined ? null : String(value);
  if (element.getAttribute(`aria-${name}`) === text) return false;
  if (text === null) element.removeAttribute(`aria-${name}`);
  else element.setAttribute(`aria-${name}`, text);
  return true;
}
