import type { Styles } from '../widget/inline-styles.js';
import { CONTENT, type Axis, type Extent } from '../widget/size-policy.js';
import type { Widget } from '../widget/widget.js';
import { gridAxis, type Track } from './grid-mapping.js';
import { cellStyles, WidgetItem, type Alignment } from './layout-item.js';
import { Layout } from './layout.js';
import { NestedItem } from './nested-item.js';
import { abreast, inLine } from './parts.js';
import { SpacerItem } from './spacer-item.js';

/** The columns (`width`) and rows (`height`) that an item covers. */
type Area = Record<Axis, { readonly first: number; readonly span: number }>;

function areaOf(row: number, col: number, rowSpan: number, colSpan: number): Area {
  if (![row, col, rowSpan - 1, colSpan - 1].every((n) => Number.isInteger(n) && n >= 0)) {
    const given = [row, col, rowSpan, colSpan].join(', ');
    throw new RangeError(`Rows and columns count from 0, and spans from 1. Got ${given}.`);
  }
  return { height: { first: row, span: rowSpan }, width: { first: col, span: colSpan } };
}

/** Qt's `QGridLayout`. A row or column with nothing in it and no stretch takes no room. */
export class GridLayout extends Layout<Area> {
  static override className = 'GridLayout';

  readonly #stretch = { width: new Map<number, number>(), height: new Map<number, number>() };

  addWidget(widget: Widget, row: number, col: number, alignment?: Alignment): void;
  addWidget(
    widget: Widget,
    row: number,
    col: number,
    rowSpan?: number,
    colSpan?: number,
    alignment?: Alignment,
  ): void;
  addWidget(
    widget: Widget,
    row: number,
    col: number,
    rowSpan: number | Alignment = 1,
    colSpan = 1,
    alignment: Alignment = {},
  ): void {
    if (typeof rowSpan === 'object') this.addWidget(widget, row, col, 1, 1, rowSpan);
    else this.add(widget, new WidgetItem(widget, alignment), areaOf(row, col, rowSpan, colSpan));
  }

  addLayout(layout: Layout, row: number, col: number, rowSpan = 1, colSpan = 1): void {
    this.add(layout, new NestedItem(layout), areaOf(row, col, rowSpan, colSpan));
  }

  addItem(spacer: SpacerItem, row: number, col: number, rowSpan = 1, colSpan = 1): void {
    this.add(spacer, spacer, areaOf(row, col, rowSpan, colSpan));
  }

  setRowStretch(row: number, stretch: number): void {
    this.#stretch.height.set(row, stretch);
    this.invalidate();
  }

  setColumnStretch(col: number, stretch: number): void {
    this.#stretch.width.set(col, stretch);
    this.invalidate();
  }

  /** @internal */
  protected contentExtent(axis: Axis): Extent {
    const tracks = this.#tracks(axis);
    const solid = tracks.filter((track) => !track.isSpacer);
    return inLine(tracks, this.spacing * Math.max(0, solid.length - 1));
  }

  /** @internal */
  protected placeItems(): Styles {
    const columns = gridAxis(this.#tracks('width'), this.spacing);
    const rows = gridAxis(this.#tracks('height'), this.spacing);
    for (const { item, width, height } of this.entries) {
      item.place(cellStyles(item), {
        gridColumn: columns.lines(width.first, width.span),
        gridRow: rows.lines(height.first, height.span),
      });
    }
    return {
      display: 'grid',
      gridTemplateColumns: columns.template,
      gridTemplateRows: rows.template,
      gap: `${rows.gap} ${columns.gap}`,
      placeContent: 'space-evenly',
    };
  }

  /** The rows or columns in use, in order. Items that span do not size them. */
  #tracks(axis: Axis): Track[] {
    const members = new Map<number, Extent[]>();
    const spanned = new Set<number>();
    const solid = new Set<number>();
    for (const [index, stretch] of this.#stretch[axis]) if (stretch > 0) members.set(index, []);
    for (const { item, [axis]: range } of this.entries) {
      for (let index = range.first; index < range.first + range.span; index++) {
        const extents = members.get(index) ?? [];
        members.set(index, extents);
        if (range.span === 1) extents.push(item.extent(axis));
        else spanned.add(index);
        if (!(item instanceof SpacerItem)) solid.add(index);
      }
    }

    return [...members]
      .sort(([a], [b]) => a - b)
      .map(([index, extents]) => {
        const smallestMax = extents.reduce((least, { max }) => Math.min(least, max), Infinity);
        const isBare = extents.length === 0;
        return {
          ...abreast(extents, smallestMax),
          ...(isBare && spanned.has(index) && { min: CONTENT, hint: CONTENT }),
          stretch: this.#stretch[axis].get(index) ?? 0,
          index,
          isSpacer: !solid.has(index),
        };
      });
  }
}
