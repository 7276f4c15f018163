import type { BaseObject } from '../core/base-object.js';
import { px, setContainerStyles, setItemStyles, type Styles } from './inline-styles.js';
import { constrain, CONTENT, type Axis, type Constraint, type Extent } from './size-policy.js';
import type { Widget } from './widget.js';

/** What a widget needs of its layout. The layouts themselves are a layer above. */
export interface WidgetLayout extends BaseObject {
  contains(widget: Widget): boolean;
  removeWidget(widget: Widget): void;
  /** @internal */
  extent(axis: Axis): Extent;
  /** @internal */
  arrange(container: HTMLElement | ShadowRoot): void;
}

/** A widget's wishes for its size, and the layout that places its children. */
export class Geometry {
  readonly width: Constraint = { policy: 'Preferred' };
  readonly height: Constraint = { policy: 'Preferred' };
  layout: WidgetLayout | null = null;
  /** Whether `arrange()` is due. */
  isStale = true;

  constructor(private readonly widget: Widget) {}

  extent(axis: Axis): Extent {
    const hint = this.widget.sizeHint()?.[axis];
    const content = this.layout?.extent(axis) ?? { min: CONTENT, hint: CONTENT, expands: false };
    const wish = hint === undefined ? content : { ...content, min: content.min || 0, hint };
    return constrain(wish, this[axis]);
  }

  /** Makes the browser take the size hint, if there is one, for the size of the content. */
  hintStyles(): Styles {
    const hint = this.widget.sizeHint();
    if (!hint) return {};
    return { contain: 'size', containIntrinsicSize: `${px(hint.width)} ${px(hint.height)}` };
  }

  dropLayout(): void {
    this.layout = null;
    setContainerStyles(this.widget, {});
  }

  /** Brings the DOM into line with the tree of widgets, and sets the CSS that places them. */
  arrange(container: HTMLElement | ShadowRoot): void {
    this.isStale = false;
    const { widget, layout, width, height } = this;
    if (!widget.parentWidget?.layout?.contains(widget)) {
      setItemStyles(widget, {
        ...this.hintStyles(),
        minWidth: px(width.min),
        maxWidth: px(width.max),
        minHeight: px(height.min),
        maxHeight: px(height.max),
      });
    }
    layout?.arrange(container);
    for (const child of widget.childWidgets) {
      const isPlaced = layout?.contains(child);
      if (!isPlaced && !container.contains(child)) container.append(child);
      // As in Qt, a child that the layout was not given takes no room in it.
      child.classList.toggle('sk-floating', isPlaced === false);
    }
  }
}
