import { px, type Styles } from '../widget/inline-styles.js';
import type { Axis, Extent } from '../widget/size-policy.js';
import type { Widget } from '../widget/widget.js';
import { AlignedItem, SpacerItem } from './box-items.js';
import { flexStyles } from './flex-mapping.js';
import { WidgetItem, type Alignment, type LayoutItem } from './layout-item.js';
import { Layout } from './layout.js';
import { NestedItem } from './nested-item.js';
import { abreast, inLine, type Part } from './parts.js';

/** Qt's `QBoxLayout`: items in a row or a column. */
export abstract class BoxLayout extends Layout<{ stretch: number }> {
  /**
   * The axis that the items follow one another along.
   * @internal
   */
  protected abstract readonly axis: Axis;

  /** Items with `stretch` share the spare room in proportion to it. */
  addWidget(widget: Widget, stretch = 0, alignment: Alignment = {}): void {
    const item = new WidgetItem(widget, alignment);
    this.add(widget, item.edge(this.axis) ? new AlignedItem(item) : item, { stretch });
  }

  addLayout(layout: Layout, stretch = 0): void {
    this.add(layout, new NestedItem(layout), { stretch });
  }

  /** Adds empty space that takes the spare room. */
  addStretch(stretch = 0): void {
    const spacer = new SpacerItem({ min: 0, hint: 0, max: Infinity, expands: true });
    this.add(spacer, spacer, { stretch });
  }

  /** Adds empty space of a fixed length. */
  addSpacing(px: number): void {
    const spacer = new SpacerItem({ min: px, hint: px, max: px, expands: false });
    this.add(spacer, spacer, { stretch: 0 });
  }

  /** @internal */
  protected contentExtent(axis: Axis): Extent {
    const extent = axis === this.axis ? this.#extentAlong() : this.#extentAcross(axis);
    const max = extent.max < extent.min ? extent.min : extent.max;
    return { ...extent, max, hint: extent.hint > max ? max : extent.hint };
  }

  /** @internal */
  protected placeItems(): Styles {
    const isRow = this.axis === 'width';
    const along = flexStyles(this.#parts(), this.axis, this.#totalSpacing());
    this.entries.forEach(({ item }, i) => {
      const across = item.fill(isRow ? 'height' : 'width');
      // Qt puts no spacing beside a spacer, so the spacer takes one gap back.
      const margin = item instanceof SpacerItem ? px(-this.spacing) : '';
      item.place(along[i], across.styles, {
        alignSelf: across.self === 'stretch' ? '' : across.self,
        marginInlineEnd: isRow ? margin : '',
        marginBottom: isRow ? '' : margin,
      });
    });
    return {
      display: 'flex',
      flexDirection: isRow ? 'row' : 'column',
      gap: px(this.spacing),
      justifyContent: 'space-evenly',
    };
  }

  #parts(): Part[] {
    return this.entries.map(({ item, stretch }) => ({ ...item.extent(this.axis), stretch }));
  }

  #solidItems(): LayoutItem[] {
    return this.entries.map(({ item }) => item).filter((item) => !(item instanceof SpacerItem));
  }

  #totalSpacing(): number {
    return this.spacing * Math.max(0, this.#solidItems().length - 1);
  }

  #extentAlong(): Extent {
    return inLine(this.#parts(), this.#totalSpacing());
  }

  #extentAcross(axis: Axis): Extent {
    const extents = this.#solidItems().map((item) => item.extent(axis));
    // It looks odd, but Qt does take the limit from the last item alone.
    return abreast(extents, extents.at(-1)?.max ?? Infinity);
  }
}

/** Qt's `QHBoxLayout`: a row, which runs from the right under `dir="rtl"`. */
export class HBoxLayout extends BoxLayout {
  static override className = 'HBoxLayout';
  /** @internal */
  protected readonly axis = 'width';
}

/** Qt's `QVBoxLayout`: a column. */
export class VBoxLayout extends BoxLayout {
  static override className = 'VBoxLayout';
  /** @internal */
  protected readonly axis = 'height';
}
