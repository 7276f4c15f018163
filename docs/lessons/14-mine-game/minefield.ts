export const SIDE = 6;
export const CELLS = SIDE * SIDE;
export const MINES = 5;

/** A cell and its face: a number, `*`, `F`, or nothing while closed. */
export interface Change {
  readonly cell: number;
  readonly face: string;
}

function neighbours(cell: number): number[] {
  const [row, col] = [Math.floor(cell / SIDE), cell % SIDE];
  const found: number[] = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      const isInside = r >= 0 && r < SIDE && c >= 0 && c < SIDE;
      if (isInside && (r !== row || c !== col)) found.push(r * SIDE + c);
    }
  }
  return found;
}

/** Cells are numbered from 0, row by row. */
export class Minefield {
  readonly mines = new Set<number>();
  readonly opened = new Set<number>();
  readonly flags = new Set<number>();

  layMines(safeCell: number): void {
    while (this.mines.size < MINES) {
      const cell = Math.floor(Math.random() * CELLS);
      if (cell !== safeCell) this.mines.add(cell);
    }
  }

  minesAround(cell: number): number {
    return neighbours(cell).filter((n) => this.mines.has(n)).length;
  }

  /** Opens a safe cell and its empty region. Returns what it opened. */
  open(start: number): number[] {
    const changed: number[] = [];
    const waiting = [start];
    for (const cell of waiting) {
      if (this.opened.has(cell) || this.flags.has(cell)) continue;
      this.opened.add(cell);
      changed.push(cell);
      if (this.minesAround(cell) === 0) waiting.push(...neighbours(cell));
    }
    return changed;
  }
}
