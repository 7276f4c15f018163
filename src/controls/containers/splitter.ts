import { Signal } from '../../core/signal.js';
import { placeInOrder } from '../../widget/dom.js';
import type { WidgetEvent } from '../../widget/events.js';
import { paintNow } from '../../widget/paint-queue.js';
import { Widget } from '../../widget/widget.js';
import { checkNumber, splitArguments } from '../arguments.js';
import { Frame } from '../displays/frame.js';
import { orient, type Orientation } from '../orientation.js';
import { splitterHandle } from './splitter-handle.js';
import styles from './splitter.css?inline';

/**
 * Qt's `QSplitter`: its child widgets side by side, with handles between them that the user drags
 * or moves with the arrow keys. The widgets start at equal sizes, and keep their proportions.
 */
export class Splitter extends Frame {
  static override className = 'Splitter';
  static override styles = styles;

  /** Emitted when the user moves the handle before the widget at `index`. */
  readonly splitterMoved = new Signal<{ pos: number; index: number }>(this);
  readonly #handles = new Map<Widget, HTMLElement>();
  readonly #shares = new WeakMap<Widget, number>();
  readonly #stretches = new WeakMap<Widget, number>();
  #order: Widget[] = [];
  #orientation: Orientation;

  constructor(orientation?: Orientation | Widget | null, parent: Widget | null = null) {
    const [direction, owner] = splitArguments<Orientation>(orientation, parent, 'Horizontal');
    super(owner);
    this.#orientation = orient(this, direction, 'Preferred');
  }

  get orientation(): Orientation {
    return this.#orientation;
  }

  /** Also sets the size policy, to expand along the splitter. */
  setOrientation(orientation: Orientation): void {
    this.#orientation = orient(this, orientation, 'Preferred');
  }

  get count(): number {
    return this.#panes.length;
  }

  widget(index: number): Widget | null {
    return this.#panes[index] ?? null;
  }

  indexOf(widget: Widget): number {
    return this.#panes.indexOf(widget);
  }

  addWidget(widget: Widget): void {
    this.insertWidget(-1, widget);
  }

  /** A widget that is in the splitter already moves. An index out of range means the end. */
  insertWidget(index: number, widget: Widget): void {
    if (!(widget instanceof Widget)) throw new TypeError('A splitter takes a Widget.');
    widget.setParent(this);
    this.#order = this.#panes.filter((pane) => pane !== widget);
    this.#order.splice(index in this.#order ? index : Infinity, 0, widget);
    this.updateGeometry();
  }

  /** Each widget's length in pixels. It is 0 for a hidden one, and outside the page. */
  get sizes(): number[] {
    paintNow();
    return this.#panes.map((pane) => this.#lengthOf(pane));
  }

  /** As in Qt, the sizes count as proportions, and no widget goes below its minimum. */
  setSizes(sizes: readonly number[]): void {
    const shares = sizes.map((size) => Math.max(checkNumber(size, 'setSizes'), 0));
    this.#panes.forEach((pane, i) => this.#shares.set(pane, shares[i] ?? 0));
    this.updateGeometry();
  }

  /** Widgets with stretch share the room in proportion to it, and the others take their hints. */
  setStretchFactor(index: number, stretch: number): void {
    const pane = this.widget(index);
    if (pane) this.#stretches.set(pane, checkNumber(stretch, 'setStretchFactor'));
    this.updateGeometry();
  }

  override event(event: WidgetEvent): boolean {
    const isKnown = super.event(event);
    if (event.type === 'layoutRequest') this.#arrangePanes();
    return isKnown;
  }

  #arrangePanes(): void {
    this.dataset.orientation = this.#orientation.toLowerCase();
    const panes = this.#panes;
    for (const [pane, handle] of this.#handles) {
      if (panes.includes(pane)) continue;
      handle.remove();
      this.#handles.delete(pane);
    }
    for (const pane of panes) {
      const handle = this.#handleBefore(pane);
      handle.inert = !this.isEnabled;
      handle.ariaOrientation = this.#orientation === 'Horizontal' ? 'vertical' : 'horizontal';
    }
    placeInOrder(
      this,
      panes.flatMap((pane) => [this.#handleBefore(pane), pane]),
    );
    this.#share(panes);
  }

  protected override paintEvent(): void {
    super.paintEvent();
    for (const handle of this.#handles.values()) handle.inert = !this.isEnabled;
  }

  /** As in Qt, any child widget is in the splitter, however it came to be a child. */
  get #panes(): Widget[] {
    const children = this.childWidgets.filter((child) => !child.isWindow);
    return [...new Set([...this.#order.filter((pane) => pane.parent === this), ...children])];
  }

  #lengthOf(element: HTMLElement): number {
    return this.#orientation === 'Horizontal' ? element.offsetWidth : element.offsetHeight;
  }

  /** A widget that came after the sizes were set gets the mean of them. */
  #share(panes: Widget[]): void {
    const known = panes.flatMap((pane) => this.#shares.get(pane) ?? []);
    const mean = known.reduce((sum, share) => sum + share, 0) / known.length || 1;
    const usesStretch = known.length === 0 && panes.some((pane) => this.#stretches.get(pane));
    const shares = panes.map((pane) =>
      usesStretch ? (this.#stretches.get(pane) ?? 0) : (this.#shares.get(pane) ?? mean),
    );
    const total = shares.reduce((sum, share) => sum + share, 0) || 1;
    let before = 0;
    panes.forEach((pane, i) => {
      const basis = usesStretch && !shares[i] ? 'auto' : '0%';
      pane.style.setProperty('--sk-share', `${(1000 * shares[i]) / total} 1 ${basis}`);
      this.#handleBefore(pane).ariaValueNow = String(Math.round((100 * before) / total));
      before += shares[i];
    });
  }

  #handleBefore(pane: Widget): HTMLElement {
    const handle = this.#handles.get(pane) ?? splitterHandle(() => this.#grip(pane));
    this.#handles.set(pane, handle);
    return handle;
  }

  /** Takes hold of the handle before `pane`. Returns a function that moves it from where it is. */
  #grip(pane: Widget): (distance: number) => void {
    const [panes, start] = [this.#panes, this.sizes];
    const index = panes.indexOf(pane);
    const previous = panes.findLastIndex((other, i) => i < index && !other.hidden);
    const room = start[previous] + start[index];
    const resize = (length: number): number[] => {
      const first = Math.min(Math.max(length, 0), room);
      const sizes = start.with(previous, first).with(index, room - first);
      panes.forEach((other, i) => other.hidden || this.#shares.set(other, sizes[i]));
      this.#share(panes);
      return this.sizes;
    };
    return (distance) => {
      const wanted = start[previous] + distance;
      // The browser knows the widgets' limits. If it holds one of the two to them, so does the handle.
      const held = resize(wanted);
      const isFirstHeld = distance < 0 ? held[previous] > wanted : held[index] <= room - wanted;
      const sizes = resize(isFirstHeld ? held[previous] : room - held[index]);
      const pos = sizes.slice(0, index).reduce((sum, size) => sum + size, 0);
      this.splitterMoved.emit({ pos, index });
    };
  }
}
