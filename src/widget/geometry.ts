import type { BaseObject } from '../core/base-object.js';
import { merged, px, setContainerStyles, setItemStyles, type Styles } from './inline-styles.js';
import { setLayoutDisplay } from './layout-display.js';
import { isPainting, paintNow, requestArrange } from './paint-queue.js';
import {
  ANY_CONTENT,
  constrain,
  extentOfContent,
  UNLIMITED,
  type Axis,
  type Constraint,
  type Extent,
  type Size,
} from './size-policy.js';
import type { Widget } from './widget.js';

/** What a widget needs of its layout. The layouts themselves are a layer above. */
export interface WidgetLayout extends BaseObject {
  readonly parentWidget: Widget | null;
  contains(widget: Widget): boolean;
  removeWidget(widget: Widget): void;
  /** @internal */
  extent(axis: Axis): Extent;
  /**
   * Places the items in `container`, and returns the styles that it needs.
   * @internal
   */
  arrange(container: HTMLElement | ShadowRoot): Styles;
}

type Place = Partial<Record<'x' | 'y' | Axis, number>>;

/** The key of a widget's `Geometry`, which the toolkit keeps to itself. */
export const GEOMETRY = Symbol('geometry');

/** The size hints that stand for the size of the content, which the browser knows unasked. */
export const unmeasured = new WeakSet<Size>();

/** A widget's wishes for its size, and the layout that places its children. */
export class Geometry {
  width: Constraint = UNLIMITED.Preferred;
  height: Constraint = UNLIMITED.Preferred;
  layout: WidgetLayout | null = null;
  /** The layout that the widget itself was added to. */
  placedBy: WidgetLayout | null = null;
  /** Whether `arrange()` is due. It waits while the widget is out of the page. */
  isStale = true;
  /** What `move()` and `resize()` have set. It counts while no layout places the widget. */
  place: Place | undefined;
  /** Whether its size hint builds on the size of its content, which a paint may change. */
  isMeasured = false;
  /** Whether `paintEvent()` has read the widget's size, and so must run again on a resize. */
  isReadInPaint = false;
  readonly #widget: Widget;
  /** Each layout above asks for these several times, so they are kept until `invalidate()`. */
  #known: { width?: Extent; height?: Extent; hint?: Size | null; isHidden?: boolean } | undefined;
  #wasArranged = false;
  #hasStyles = false;
  #isFloating = false;
  /** Whether a child is placed from this widget's corner. */
  #isOrigin = false;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  extent(axis: Axis): Extent {
    return ((this.#known ??= {})[axis] ??= this.#computeExtent(axis));
  }

  get isHidden(): boolean {
    return ((this.#known ??= {}).isHidden ??= this.#widget.hasAttribute('hidden'));
  }

  /** False for a plain item of a layout, such as a board's cell, which has nothing to arrange. */
  get hasWork(): boolean {
    return this.#wasArranged || !this.placedBy || this.#widget.childWidgets.length > 0;
  }

  /** Changes the policy or a limit. */
  constrain(axis: Axis, change: Partial<Constraint>): void {
    const before = this[axis];
    const { policy = before.policy, min = before.min, max = before.max } = change;
    this[axis] = min === 0 && max === Infinity ? UNLIMITED[policy] : { policy, min, max };
  }

  #computeExtent(axis: Axis): Extent {
    const hint = this.#hint()?.[axis];
    if (hint === undefined && !this.layout) return extentOfContent(this[axis]);
    const content = this.layout?.extent(axis) ?? ANY_CONTENT;
    const wish = hint === undefined ? content : { ...content, min: content.min || 0, hint };
    return constrain(wish, this[axis]);
  }

  #hint(): Size | null {
    const known = (this.#known ??= {});
    if (known.hint !== undefined) return known.hint;
    const hint = this.#widget.sizeHint();
    return (known.hint = hint && !unmeasured.has(hint) ? hint : this.#roomForChildren());
  }

  /** Makes the browser take the size hint, if there is one, for the size of the content. */
  #hintStyles(): Styles | undefined {
    const hint = this.#hint();
    if (!hint) return undefined;
    return { contain: 'size', containIntrinsicSize: `${px(hint.width)} ${px(hint.height)}` };
  }

  /** Sets the styles that place the widget in its parent. Most cells of a board never have any. */
  applyStyles(parts: Styles[]): void {
    const hintStyles = this.#hintStyles();
    if (!hintStyles && parts.length === 0 && !this.#hasStyles) return;
    const styles = merged([hintStyles, ...parts]);
    if (styles ?? this.#hasStyles) setItemStyles(this.#widget, styles);
    this.#hasStyles = styles !== undefined;
  }

  setPlace(place: Place): void {
    const numbers = Object.values(place);
    if (!numbers.every(Number.isFinite)) {
      throw new TypeError(
        `A place or a size takes ${numbers.length} numbers, not ${numbers.join()}.`,
      );
    }
    this.place = { ...this.place, ...place };
    this.invalidate();
    this.#widget.parentWidget?.updateGeometry();
  }

  /** The widget's width or height in whole pixels, or out of the page the one that was set. */
  length(axis: Axis): number {
    const widget = this.#widget;
    if (!isPainting()) paintNow();
    const { min, max } = this[axis];
    const shown = axis === 'width' ? widget.offsetWidth : widget.offsetHeight;
    return shown || Math.max(min, Math.min(this.place?.[axis] ?? 0, max));
  }

  invalidate(): void {
    this.isStale = true;
    this.#known = undefined;
    if (this.#widget.isConnected) requestArrange(this.#widget);
  }

  /** Brings the DOM into line with the tree of widgets, and sets the CSS that places them. */
  arrange(container: HTMLElement | ShadowRoot): void {
    this.isStale = false;
    this.#wasArranged = true;
    const widget = this.#widget;
    const { layout } = this;
    if (this.#isOrigin !== widget.childWidgets.some((child) => child[GEOMETRY].#isMoved)) {
      this.#isOrigin = !this.#isOrigin;
      widget.updateGeometry();
    }
    widget.toggleAttribute('data-sk-origin', this.#isOrigin);
    if (!this.placedBy) this.applyStyles([this.#ownStyles()]);
    const styles = layout?.arrange(container) ?? {};
    if (container === (widget.shadowRoot ?? widget)) {
      setContainerStyles(widget, { ...styles, display: '' });
      setLayoutDisplay(widget, styles.display);
    } else {
      setContainerStyles(container as HTMLElement, styles);
    }
    // Asked again, because a child's `showEvent()` may have destroyed the others.
    for (const child of widget.childWidgets) {
      const geometry = child[GEOMETRY];
      const isPlaced = layout && (geometry.placedBy === layout || layout.contains(child));
      if (!isPlaced && !container.contains(child)) container.append(child);
      // As in Qt, a child that the layout was not given takes no room in it.
      geometry.#setFloating(isPlaced === false);
    }
  }

  #setFloating(isFloating: boolean): void {
    if (isFloating !== this.#isFloating)
      this.#widget.toggleAttribute('data-sk-floating', isFloating);
    this.#isFloating = isFloating;
  }

  /** The size and the place of a widget that is in no layout. The page places a window. */
  #ownStyles(): Styles {
    const { width, height } = this;
    const place = this.place ?? {};
    return {
      ...(this.#isMoved && { position: 'absolute', left: px(place.x), top: px(place.y) }),
      width: px(place.width),
      height: px(place.height),
      minWidth: px(width.min || NaN),
      maxWidth: px(width.max),
      minHeight: px(height.min || NaN),
      maxHeight: px(height.max),
    };
  }

  get #isMoved(): boolean {
    return this.place?.x !== undefined && !this.placedBy && !this.#widget.isWindow;
  }

  /** Children that are placed by `move()` are no content to the browser, so they give the hint. */
  #roomForChildren(): Size | null {
    if (!this.#isOrigin || this.layout) return null;
    const places = this.#widget.childWidgets.map((child) => child[GEOMETRY].place ?? {});
    const reach = (start: 'x' | 'y', axis: Axis): number =>
      Math.max(0, ...places.map((place) => (place[start] ?? 0) + (place[axis] ?? 0)));
    return { width: reach('x', 'width'), height: reach('y', 'height') };
  }
}
