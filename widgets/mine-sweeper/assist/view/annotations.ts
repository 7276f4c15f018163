import { BaseObject, connect } from 'slotkit';
import { placeOf, type Grid } from '../../engine/grid.js';
import type { Board } from '../../view/board.js';
import type { Advice } from '../model.js';
import type { AssistTr } from './strings.js';
import { percentOf } from './wording.js';

function setOrRemove(element: Element, name: string, value: string | undefined): void {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Draws hints and chances on a board. They belong to places and not to widgets, so they are drawn
 * again whenever a large board moves its Cell widgets on.
 */
export class Annotations extends BaseObject {
  static override className = 'Annotations';

  /** The value of `data-hint` for each cell that has one. */
  #marks = new Map<number, string>();
  #chances: Float64Array | null = null;

  constructor(
    private readonly board: Board,
    private readonly tr: AssistTr,
    private grid: Grid,
  ) {
    super(board);
    connect(board, 'modelChanged', this, 'setGrid');
    connect(board, 'regionChanged', this, 'redraw');
  }

  setGrid(grid: Grid): void {
    this.grid = grid;
  }

  showHint(hint: Advice | null): void {
    if (!hint && this.#marks.size === 0) return;
    this.#marks = new Map();
    if (hint && 'numbers' in hint) {
      for (const cell of hint.numbers) this.#marks.set(cell, 'proof');
      for (const cell of hint.mines) this.#marks.set(cell, 'mine');
    }
    if (hint) this.#marks.set(hint.cell, hint.kind === 'first' ? 'safe' : hint.kind);
    this.#draw();
  }

  showChances(chances: Float64Array | null): void {
    if (chances === this.#chances) return;
    this.#chances = chances;
    this.#draw();
  }

  /** Frames one cell, such as that of a replay's latest move. */
  showCell(cell: number): void {
    if (this.#marks.has(cell)) return;
    this.#marks = new Map([[cell, 'proof']]);
    this.#draw();
    if (cell >= 0) this.scrollTo(cell);
  }

  /** Scrolls the board, and never the page, if the cell is out of view. */
  scrollTo(cell: number): void {
    const scroller = this.board.parentWidget;
    if (!scroller) return;
    const { row, col } = placeOf(this.grid, cell);
    const side = this.board.offsetWidth / this.grid.cols;
    const centred = (index: number, start: number, length: number): number => {
      const isInView = index * side >= start && (index + 1) * side <= start + length;
      return isInView ? start : (index + 0.5) * side - length / 2;
    };
    scroller.scrollTo(
      centred(col, scroller.scrollLeft, scroller.clientWidth),
      centred(row, scroller.scrollTop, scroller.clientHeight),
    );
  }

  redraw(): void {
    if (this.#chances || this.#marks.size > 0) this.#draw();
  }

  #draw(): void {
    const { region } = this.board;
    for (let row = region.row; row < region.row + region.rows; row++) {
      for (let col = region.col; col < region.col + region.cols; col++) {
        const cell = this.board.cellAt({ row, col });
        if (!cell) continue;
        const index = row * this.grid.cols + col;
        const chance = cell.isOpen ? NaN : (this.#chances?.[index] ?? NaN);
        const percent = Number.isNaN(chance) ? '' : percentOf(chance);
        setOrRemove(cell, 'data-hint', this.#marks.get(index));
        setOrRemove(cell, 'data-chance', percent);
        setOrRemove(
          cell,
          'aria-description',
          percent && this.tr('risk', { chance: `${percent}%` }),
        );
      }
    }
  }
}
