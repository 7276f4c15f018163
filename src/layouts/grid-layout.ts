import type { Styles } from '../widget/inline-styles.js';
import { CONTENT, type Axis, type Extent } from '../widget/size-policy.js';
import type { Widget } from '../widget/widget.js';
import { gridTemplate } from './grid-mapping.js';
import { cellStyles, WidgetItem, type Alignment } from './layout-item.js';
import { Layout } from './layout.js';
import { NestedItem } from './nested-item.js';
import { abreast, inLine, type Part } from './parts.js';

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

  addWidget(
    widget: Widget,
    row: number,
    col: number,
    rowSpan = 1,
    colSpan = 1,
    alignment: Alignment = {},
  ): void {
    this.add(widget, new WidgetItem(widget, alignment), areaOf(row, col, rowSpan, colSpan));
  }

  addLayout(layout: Layout, row: number, col: number, rowSpan = 1, colSpan = 1): void {
    this.add(layout, new NestedItem(layout), areaOf(row, col, rowSpan, colSpan));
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
    const tracks = [...this.#tracks(axis).values()];
    return inLine(tracks, this.spacing * Math.max(0, tracks.length - 1));
  }

  /** @internal */
  protected placeItems(): Styles {
    const [columns, rows] = [this.#tracks('width'), this.#tracks('height')];
    const [columnIndexes, rowIndexes] = [[...columns.keys()], [...rows.keys()]];
    for (const { item, width, height } of this.entries) {
      item.place({
        ...cellStyles(item),
        gridColumn: `${columnIndexes.indexOf(width.first) + 1} / span ${width.span}`,
        gridRow: `${rowIndexes.indexOf(height.first) + 1} / span ${height.span}`,
      });
    }
    return {
      display: 'grid',
      gridTemplateColumns: gridTemplate([...columns.values()]),
      gridTemplateRows: gridTemplate([...rows.values()]),
      placeContent: 'space-evenly',
    };
  }

  /** The rows or columns in use, in order and by index. Items that span do not size them. */
  #tracks(axis: Axis): Map<number, Part> {
    const members = new Map<number, Extent[]>();
    const spanned = new Set<number>();
    for (const [index, stretch] of this.#stretch[axis]) if (stretch > 0) members.set(index, []);
    for (const { item, [axis]: range } of this.entries) {
      for (let index = range.first; index < range.first + range.span; index++) {
        const extents = members.get(index) ?? [];
        members.set(index, extents);
        if (range.span === 1) extents.push(item.extent(axis));
        else spanned.add(index);
      }
    }

    const tracks = new Map<number, Part>();
    for (const [index, extents] of [...members].sort(([a], [b]) => a - b)) {
      const smallestMax = Math.min(...extents.map(({ max }) => max));
      const isOnlySpanned = extents.length === 0 && spanned.has(index);
      tracks.set(index, {
        ...abreast(extents, smallestMax),
        ...(isOnlySpanned && { min: CONTENT, hint: CONTENT }),
        stretch: this.#stretch[axis].get(index) ?? 0,
      });
    }
    return tracks;
  }
}
