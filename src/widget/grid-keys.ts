import type { WidgetKeyEvent } from './events.js';

/** The grid that `cellAfterKey()` moves in. A table model serves as one. */
export interface KeyGrid {
  readonly rowCount: number;
  readonly columnCount: number;
}

export interface GridKeyOptions {
  /** How many rows Page Up and Page Down move. The default is 10. */
  readonly pageRows?: number;
  /** Whether column 0 is at the right. */
  readonly isRightToLeft?: boolean;
}

/**
 * The cell to which a key moves the cursor of a grid, by the ARIA grid pattern: the arrows, Page Up
 * and Page Down, Home and End for the row, and these two with Ctrl for the corners. The cursor stops
 * at the edges. Gives `null` for any other key, with Alt, and in an empty grid.
 */
export function cellAfterKey(
  { key, native }: WidgetKeyEvent,
  from: { readonly row: number; readonly column: number },
  { rowCount, columnCount }: KeyGrid,
  { pageRows = 10, isRightToLeft = false }: GridKeyOptions = {},
): { row: number; column: number } | null {
  const right = isRightToLeft ? -1 : 1;
  const toCorner = native.ctrlKey || native.metaKey ? rowCount : 0;
  const steps: Partial<Record<string, [down: number, across: number]>> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -right],
    ArrowRight: [0, right],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [-toCorner, -columnCount],
    End: [toCorner, columnCount],
  };
  const step = steps[key];
  if (!step || native.altKey || rowCount * columnCount === 0) return null;
  const within = (count: number, index: number): number => Math.max(0, Math.min(index, count - 1));
  return {
    row: within(rowCount, from.row + step[0]),
    column: within(columnCount, from.column + step[1]),
  };
}
