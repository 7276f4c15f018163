import type { BaseObject } from '../core/base-object.js';
import { px, setContainerStyles, setItemStyles, type Styles } from './inline-styles.js';
import { requestArrange } from './paint-queue.js';
import { constrain, CONTENT, type Axis, type Constraint, type Extent } from './size-policy.js';
import type { Widget } from './widget.js';

/** What a widget needs of its layout. The layouts themselves are a layer above. */
export interface WidgetLayout extends BaseObject {
  readonly parentWidget: Widget | null;
  contains(widget: Widget): boolean;
  removeWidget(widget: Widget): void;
  /** @internal */
  extent(axis: Axis): Extent;
  /** @internal */
  arrange(container: HTMLElement | ShadowRoot): void;
}

/** The key of a widget's `Geometry`, which the toolkit keeps to itself. */
export const GEOMETRY = Symbol('geometry');

/** A widget's wishes for its size, and the layout that places its children. */
export class Geometry {
  readonly width: Constraint = { policy: 'Preferred', min: 0, max: Infinity };
  readonly height: Constraint = { policy: 'Preferred', min: 0, max: Infinity };
  layout: WidgetLayout | null = null;
  /** The layout that the widget itself was added to. */
  placedBy: WidgetLayout | null = null;
  /** Whether `arrange()` is due. It waits while the widget is out of the page. */
  isStale = true;
  readonly #widget: Widget;
  /** Each layout above asks for these several times, so they are kept until `invalidate()`. */
  #extents: Partial<Record<Axis, Extent>> = {};

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  extent(axis: Axis): Extent {
    return (this.#extents[axis] ??= this.#computeExtent(axis));
  }

  #computeExtent(axis: Axis): Extent {
    const hint = this.#widget.sizeHint()?.[axis];
    const content = this.layout?.extent(axis) ?? { min: CONTENT, hint: CONTENT, expands: false };
    const wish = hint === undefined ? content : { ...content, min: content.min || 0, hint };
    return constrain(wish, this[axis]);
  }

  /** Makes the browser take the size hint, if there is one, for the size of the content. */
  hintStyles(): Styles {
    const hint = this.#widget.sizeHint();
    if (!hint) return {};
    return { contain: 'size', containIntrinsicSize: `${px(hint.width)} ${px(hint.height)}` };
  }

  invalidate(): void {
    this.isStale = true;
    this.#extents = {};
    if (this.#widget.isConnected) requestArrange(this.#widget);
  }

  /** Brings the DOM into line with the tree of widgets, and sets the CSS that places them. */
  arrange(container: HTMLElement | ShadowRoot): void {
    this.isStale = false;
    const { layout, width, height } = this;
    if (!this.placedBy) {
      setItemStyles(this.#widget, this.hintStyles(), {
        minWidth: px(width.min || NaN),
        maxWidth: px(width.max),
        minHeight: px(height.min || NaN),
        maxHeight: px(height.max),
      });
    }
    if (layout) layout.arrange(container);
    else setContainerStyles(container);
    for (const child of this.#widget.childWidgets) {
      const isPlaced = layout?.contains(child);
      if (!isPlaced && !container.contains(child)) container.append(child);
      // As in Qt, a child that the layout was not given takes no room in it.
      child.toggleAttribute('data-sk-floating', isPlaced === false);
    }
  }
}
