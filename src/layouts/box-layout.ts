import { checkNumber } from '../core/check-number.js';
import { merged, px, type Styles } from '../widget/inline-styles.js';
import type { Axis, Extent, SizePolicy } from '../widget/size-policy.js';
import type { Widget } from '../widget/widget.js';
import { AlignedItem } from './aligned-item.js';
import { flexStyles } from './flex-mapping.js';
import { WidgetItem, type Alignment } from './layout-item.js';
import { Layout, type Entry } from './layout.js';
import { NestedItem } from './nested-item.js';
import { abreast, inLine, type Part } from './parts.js';
import { SpacerItem } from './spacer-item.js';

type BoxEntry = Entry<{ stretch: number }>;

/** Qt's `QBoxLayout`: items in a row or a column. */
export abstract class BoxLayout extends Layout<{ stretch: number }> {
  /**
   * The axis that the items follow one another along.
   * @internal
   */
  protected abstract readonly axis: Axis;

  /** Items with `stretch` share the spare room in proportion to it. */
  addWidget(widget: Widget, stretch = 0, alignment: Alignment = {}): void {
    this.insertWidget(-1, widget, stretch, alignment);
  }

  addLayout(layout: Layout, stretch = 0): void {
    this.add(layout, new NestedItem(layout), { stretch });
  }

  /** Adds empty space that takes the spare room. */
  addStretch(stretch = 0): void {
    this.#insertSpace(-1, 0, 'Expanding', stretch);
  }

  /** Adds empty space of a fixed length. */
  addSpacing(px: number): void {
    this.#insertSpace(-1, px, 'Fixed', 0);
  }

  addSpacerItem(spacer: SpacerItem): void {
    this.add(spacer, spacer, { stretch: 0 });
  }

  /** Takes a spacer or a layout, as Qt's `QLayoutItem` is either. */
  addItem(item: SpacerItem | Layout): void {
    if (item instanceof SpacerItem) this.addSpacerItem(item);
    else this.addLayout(item);
  }

  /** Like `addWidget()`, before the item at `index`. A negative index is the end. */
  insertWidget(index: number, widget: Widget, stretch = 0, alignment: Alignment = {}): void {
    checkNumber(stretch, 'addWidget');
    const item = new WidgetItem(widget, alignment);
    this.add(widget, item.edge(this.axis) ? new AlignedItem(item) : item, { stretch }, index);
  }

  insertLayout(index: number, layout: Layout, stretch = 0): void {
    this.add(layout, new NestedItem(layout), { stretch }, index);
  }

  insertStretch(index: number, stretch = 0): void {
    this.#insertSpace(index, 0, 'Expanding', stretch);
  }

  insertSpacing(index: number, px: number): void {
    this.#insertSpace(index, px, 'Fixed', 0);
  }

  /** Changes the stretch of the item at `index`, if there is one. */
  setStretch(index: number, stretch: number): void {
    const entry = this.entryOf.get([...this.entryOf.keys()][index]);
    if (entry) entry.stretch = stretch;
    this.invalidate();
  }

  #insertSpace(index: number, px: number, policy: SizePolicy, stretch: number): void {
    const spacer =
      this.axis === 'width'
        ? new SpacerItem(px, 0, policy)
        : new SpacerItem(0, px, 'Minimum', policy);
    this.add(spacer, spacer, { stretch }, index);
  }

  /** @internal */
  protected contentExtent(axis: Axis): Extent {
    const items = this.entries;
    const extent =
      axis === this.axis
        ? inLine(this.#parts(items), this.#totalSpacing(items))
        : across(items, axis);
    const max = extent.max < extent.min ? extent.min : extent.max;
    return { ...extent, max, hint: extent.hint > max ? max : extent.hint };
  }

  /** @internal */
  protected placeItems(): Styles {
    const { entries, spacing } = this;
    const isRow = this.axis === 'width';
    const parts = this.#parts(entries);
    const along = flexStyles(parts, this.axis, this.#totalSpacing(entries));
    let styles: Styles | undefined;
    entries.forEach(({ item }, i) => {
      if (parts[i] !== parts[i - 1]) {
        const fill = item.fill(isRow ? 'height' : 'width');
        // Qt puts no spacing beside a spacer, so the spacer takes one gap back.
        const margin = item instanceof SpacerItem ? px(-spacing) : '';
        const own = {
          alignSelf: fill.self === 'stretch' ? '' : fill.self,
          [isRow ? 'marginInlineEnd' : 'marginBottom']: margin,
        };
        styles = merged([along(parts[i]), fill.styles, own]);
      }
      if (styles) item.place(styles);
      else item.place();
    });
    return {
      display: 'flex',
      flexDirection: isRow ? 'row' : 'column',
      gap: px(spacing),
      justifyContent: 'space-evenly',
    };
  }

  /** A run of like items, such as a row of cells, shares one part and is worked out once. */
  #parts(entries: BoxEntry[]): Part[] {
    let run: { width: Extent; height: Extent; part: Part } | undefined;
    return entries.map(({ item, stretch }) => {
      const width = item.extent('width');
      const height = item.extent('height');
      if (run?.width !== width || run.height !== height || run.part.stretch !== stretch) {
        run = { width, height, part: { ...(this.axis === 'width' ? width : height), stretch } };
      }
      return run.part;
    });
  }

  #totalSpacing(entries: BoxEntry[]): number {
    return this.spacing * Math.max(0, entries.filter(isSolid).length - 1);
  }
}

const isSolid = ({ item }: BoxEntry): boolean => !(item instanceof SpacerItem);

function across(entries: BoxEntry[], axis: Axis): Extent {
  const extents = new Set(entries.map(({ item }) => item.extent(axis)));
  // It looks odd, but Qt does take the limit from the last item alone.
  return abreast([...extents], entries.findLast(isSolid)?.item.extent(axis).max ?? Infinity);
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
