import type { BaseObject } from '../core/base-object.js';
import { mapFromViewport, mapToViewport } from './coordinates.js';
import { merged, px, StyleGroup, type Styles } from './inline-styles.js';
import { LayoutDisplay } from './layout-display.js';
import { isPainting, paintNow, requestArrange } from './paint-queue.js';
import type { Point } from './painting/shapes.js';
import { FRAME } from './parts.js';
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

/** A widget's wishes for its size, and the layout that places its children. */
export class WidgetGeometry {
  width: Constraint = UNLIMITED.Preferred;
  height: Constraint = UNLIMITED.Preferred;
  layout: WidgetLayout | null = null;
  /** The layout that the widget itself was added to. */
  placedBy: WidgetLayout | null = null;
  /** The element that takes the room. A dialog's own has no box. */
  box: HTMLElement;
  /** Where the child widgets go, if not into the widget itself or into its shadow root. */
  #container: HTMLElement | undefined;
  /** Made with the first layout. */
  display: LayoutDisplay | undefined;
  /** What `move()` and `resize()` have set. It counts while no layout places the widget. */
  place: Place | undefined;
  /** Whether its size hint builds on the size of its content, which a paint may change. */
  isMeasured = false;
  /** The latest size hint that stands for the size of the content, which the browser knows unasked. */
  contentHint: Size | undefined;
  /** Whether a child is placed from this widget's corner. */
  isOrigin = false;
  readonly #widget: Widget;
  /** Each layout above asks for these several times, so they are kept until `invalidate()`. */
  #known: { width?: Extent; height?: Extent; hint?: Size | null; isHidden?: boolean } | undefined;
  /** Whether `arrange()` is due. It waits while the widget is out of the page. */
  #isStale = true;
  #wasArranged = false;
  #fitsContent = false;
  /** How the widget sits in its parent, and how it arranges its children. */
  #itemStyles: StyleGroup | undefined;
  #containerStyles: StyleGroup | undefined;
  #isFloating = false;

  constructor(widget: Widget) {
    this.#widget = this.box = widget;
  }

  extent(axis: Axis): Extent {
    return ((this.#known ??= {})[axis] ??= this.#computeExtent(axis));
  }

  get isHidden(): boolean {
    return ((this.#known ??= {}).isHidden ??= this.#widget.hasAttribute('hidden'));
  }

  /** The widget whose size hint builds on this one's. */
  get placer(): Widget | null | undefined {
    return (this.#isMoved ? this.#widget : this.placedBy)?.parentWidget;
  }

  /** Asked as the widget enters the page. A plain item of a layout, such as a cell, has no need. */
  needsArranging(mayArrangeItself: boolean): boolean {
    // Another place or another document has other rules for a layout's `display`.
    if (this.layout) return true;
    const hasWork = mayArrangeItself || this.#wasArranged || !this.placedBy;
    return this.#isStale && (hasWork || this.#widget.childWidgets.length > 0);
  }

  /** Changes the policy or a limit. */
  constrain(axis: Axis, change: Partial<Constraint>): void {
    const { policy, min, max } = { ...this[axis], ...change };
    if (Number.isNaN(max - min)) throw new TypeError(`A limit of ${axis} is a number of pixels.`);
    this[axis] = min === 0 && max === Infinity ? UNLIMITED[policy] : { policy, min, max };
    this.#widget.updateGeometry();
  }

  #computeExtent(axis: Axis): Extent {
    const hint = this.hint()?.[axis];
    const least = this.#widget.minimumSizeHint()?.[axis];
    if ((hint ?? least) === undefined && !this.layout) return extentOfContent(this[axis]);
    const content = this.layout?.extent(axis) ?? ANY_CONTENT;
    const wish = hint === undefined ? content : { ...content, min: content.min || 0, hint };
    if (least === undefined) return constrain(wish, this[axis]);
    const extent = constrain({ ...wish, hint: Math.max(wish.hint, least) }, this[axis]);
    const { policy, min, max } = this[axis];
    if (min || policy === 'Ignored' || extent.min > least) return extent;
    return { ...extent, min: Math.min(least, max) };
  }

  /** The size hint, unless that is the size of the content. */
  hint(): Size | null {
    const known = (this.#known ??= {});
    if (known.hint !== undefined) return known.hint;
    const hint = this.#widget.sizeHint();
    return (known.hint = hint && hint !== this.contentHint ? hint : this.#roomForChildren());
  }

  /** Makes the browser take the size hint, if there is one, for the size of the content. */
  #hintStyles(): Styles | undefined {
    const hint = this.hint();
    if (!hint) return undefined;
    return { contain: 'size', containIntrinsicSize: `${px(hint.width)} ${px(hint.height)}` };
  }

  /** Sets the styles that place the widget in its parent. Most cells of a board never have any. */
  applyStyles(parts: Styles[]): void {
    const hintStyles = this.#hintStyles();
    const styles = hintStyles || parts.length > 0 ? merged([hintStyles, ...parts]) : undefined;
    if (styles) this.#itemStyles ??= new StyleGroup(this.#widget);
    this.#itemStyles?.set(styles);
  }

  setPlace(place: Place): void {
    const numbers = Object.values(place);
    if (!numbers.every(Number.isFinite)) {
      throw new TypeError(
        `A place or a size takes ${numbers.length} numbers, not ${numbers.join()}.`,
      );
    }
    this.place = { ...this.place, ...place };
    this.#widget.updateGeometry();
    if (this.#widget.isWindow) this.#widget.update();
  }

  fitContent(): void {
    this.#fitsContent = true;
    this.place = { ...this.place, width: undefined, height: undefined };
    this.setPlace({});
  }

  /** `box`, ready to be measured. */
  settledBox(): HTMLElement {
    if (!isPainting()) paintNow();
    return this.box;
  }

  /** The widget's width or height in whole pixels, or out of the page the one that was set. */
  length(axis: Axis): number {
    const { min, max } = this[axis];
    const shown = this.settledBox()[axis === 'width' ? 'offsetWidth' : 'offsetHeight'];
    return shown || Math.max(min, Math.min(this.place?.[axis] ?? 0, max));
  }

  /** Where `move()` has put the widget, or else where a layout or the page has. */
  position(): Point {
    const { x = 0, y = 0 } = this.place ?? {};
    if (this.#isMoved || !this.settledBox().checkVisibility()) return { x, y };
    const parent = this.#widget.isWindow ? null : this.#widget.parentWidget;
    // As in Qt, a window's place is that of its frame.
    const frame = this.box.matches(`.${FRAME} > *`) ? this.box.parentElement : null;
    const corner = mapToViewport(frame ?? this.box, { x: 0, y: 0 });
    const point = parent ? mapFromViewport(parent.widgetGeometry.box, corner) : corner;
    return { x: Math.round(point.x) + 0, y: Math.round(point.y) + 0 };
  }

  invalidate(): void {
    this.#isStale = true;
    this.#known = undefined;
    if (this.#widget.isConnected) requestArrange(this.#widget);
  }

  /** Brings the DOM into line with the tree of widgets, and sets the CSS that places them. */
  arrange(): void {
    this.#isStale = false;
    this.#wasArranged = true;
    const widget = this.#widget;
    const { layout } = this;
    const container = this.#container ?? widget.shadowRoot ?? widget;
    if (this.isOrigin !== widget.childWidgets.some((child) => child.widgetGeometry.#isMoved)) {
      this.isOrigin = !this.isOrigin;
      widget.updateGeometry();
    }
    widget.toggleAttribute('data-sk-origin', this.isOrigin);
    if (!this.placedBy) this.applyStyles([this.#ownStyles()]);
    if (layout ?? this.#containerStyles) this.#styleContainer(layout?.arrange(container) ?? {});
    // Asked again, because a child's `showEvent()` may have destroyed the others.
    for (const child of widget.childWidgets) {
      const geometry = child.widgetGeometry;
      const isPlaced = layout && (geometry.placedBy === layout || layout.contains(child));
      // A dialog may have moved to where it can be seen.
      const isAtHome =
        isPlaced || (child.isWindow && child.isConnected) || container.contains(child);
      if (!isAtHome) container.append(child);
      // As in Qt, a child that the layout was not given takes no room in it.
      geometry.#setFloating(isPlaced === false);
    }
  }

  #styleContainer(styles: Styles): void {
    this.#containerStyles ??= new StyleGroup(this.#container ?? this.#widget);
    this.#containerStyles.set(this.#container ? styles : { ...styles, display: '' });
    if (!this.#container) (this.display ??= new LayoutDisplay(this.#widget)).set(styles.display);
  }

  /** The children go into `container` from now on, or with nothing into the widget itself. */
  setContainer(container?: HTMLElement): void {
    this.#container = container;
    this.#containerStyles = undefined;
    this.#widget.updateGeometry();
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
      width: px(place.width) || (this.#fitsContent ? 'max-content' : ''),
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
    if (!this.isOrigin || this.layout) return null;
    const children = this.#widget.childWidgets.filter((child) => !child.isWindow);
    const end = (child: Widget, start: 'x' | 'y', axis: Axis): number => {
      const { place } = child.widgetGeometry;
      return (place?.[start] ?? 0) + (place?.[axis] ?? child.sizeHint()?.[axis] ?? 0);
    };
    // A size that is given spares measuring the children.
    const reach = (start: 'x' | 'y', axis: Axis): number =>
      this.place?.[axis] ?? Math.max(0, ...children.map((child) => end(child, start, axis)));
    return { width: reach('x', 'width'), height: reach('y', 'height') };
  }
}
