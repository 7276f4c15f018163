import { BaseObject, ScrollArea, type Widget, type WidgetEvent } from 'slotkit';
import { clamp } from '../../common/engine/clamp.js';
import type { Grid, Place } from '../engine/grid.js';
import type { Board } from './board.js';
import { isLarge, regionCovering, type Region } from './regions.js';

/** In cells. A page that lifts every limit on the size must not get a million widgets for it. */
const LONGEST_VIEW = 200;

/**
 * Knows which cells of a board are in view: through its `ScrollArea`, or without one through the
 * window. It keeps the region of a large board on them.
 */
export class ViewFollower extends BaseObject {
  static override className = 'ViewFollower';

  constructor(
    private readonly board: Board,
    private readonly grid: () => Grid,
  ) {
    super(board);
    board.installEventFilter(this);
  }

  eventFilter(watched: Widget, { type }: WidgetEvent): boolean {
    if (type === 'show' && watched === this.board) this.#area?.installEventFilter(this);
    if (type === 'paint' || type === 'resize') this.follow();
    return false;
  }

  follow(): void {
    const grid = this.grid();
    // Measuring makes the browser lay the page out, which a small board can do without.
    const view = isLarge(grid) && this.#view();
    if (!view) return;
    const [rows, cols] = [view.rows, view.cols].map((count) => Math.min(count, LONGEST_VIEW));
    const region = regionCovering({ ...view, rows, cols }, grid);
    if (JSON.stringify(region) !== JSON.stringify(this.board.region)) this.board.setRegion(region);
  }

  /** Brings a place that is out of view to the middle of the scroll area. */
  scrollTo({ row, col }: Place): void {
    const view = this.#view();
    if (!view) return;
    const side = this.board.offsetWidth / this.grid().cols;
    const distance = (index: number, first: number, count: number): number =>
      clamp(index, first, first + count - 1) === index ? 0 : index + 0.5 - first - count / 2;
    this.#area?.scrollBy(
      side * distance(col, view.col, view.cols),
      side * distance(row, view.row, view.rows),
    );
  }

  get #area(): ScrollArea | null {
    const parent = this.board.parentWidget;
    return parent instanceof ScrollArea ? parent : null;
  }

  /** In cells and their fractions. `null` while the board has no size. */
  #view(): Region | null {
    const box = this.board.getBoundingClientRect();
    const side = box.width / this.grid().cols;
    const { innerWidth, innerHeight } = this.board.ownerDocument.defaultView ?? window;
    const frame = this.#area?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
    if (!side) return null;
    return {
      row: (frame.y - box.y) / side,
      col: (frame.x - box.x) / side,
      rows: frame.height / side,
      cols: frame.width / side,
    };
  }
}
