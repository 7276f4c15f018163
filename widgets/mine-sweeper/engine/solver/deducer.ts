import type { Grid } from '../grid.js';
import { InputError } from '../input-error.js';

/** What is known about a cell. */
export const UNKNOWN = 0;
export const SAFE = 1;
export const MINE = 2;

/** What the open number in `source` says: exactly `mines` of these unknown cells hold a mine. */
export interface Clue {
  readonly source: number;
  readonly cells: readonly number[];
  readonly mines: number;
}

/** Hears of each deduction, with the one or two numbers that prove it. The first touches the cell. */
export type Listener = (cell: number, numbers: readonly number[]) => void;

export function impossible(): InputError {
  const message = 'The position is impossible: no layout fits its numbers and its mine total.';
  return new InputError('impossible', {}, message);
}

/**
 * A set of cells around a number is a bit mask with 8 bits to a row. The spare bits let one shift
 * lay a mask over that of a number two columns away without wrapping round.
 */
const bitFor = (down: number, right: number): number => 1 << (down * 8 + right + 9);

function shifted(mask: number, by: number): number {
  return by < 0 ? mask >> -by : mask << by;
}

function sizeOf(mask: number): number {
  let size = 0;
  for (let rest = mask; rest; rest &= rest - 1) size++;
  return size;
}

/** Deduces as a player does: from one number where it can, and else from two that overlap. */
export class Deducer {
  readonly known: Uint8Array;
  /** For each open number, its unknown neighbours and how many mines are among them. */
  readonly #masks: Int32Array;
  readonly #needs: Int8Array;
  /** The numbers that changed since each rule last looked at them. */
  readonly #singles: number[] = [];
  readonly #pairs: number[] = [];
  readonly #awaitsPair: Uint8Array;

  constructor(
    readonly grid: Grid,
    readonly listener?: Listener,
  ) {
    const cells = grid.rows * grid.cols;
    this.known = new Uint8Array(cells);
    this.#masks = new Int32Array(cells);
    this.#needs = new Int8Array(cells);
    this.#awaitsPair = new Uint8Array(cells);
  }

  /** Takes in the number that a safe cell shows, or shows now that mines have moved. */
  show(cell: number, number: number): void {
    const { rows, cols } = this.grid;
    const col = cell % cols;
    const row = (cell - col) / cols;
    let mask = 0;
    let need = number;
    for (let down = row ? -1 : 0; down <= 1 && row + down < rows; down++) {
      for (let right = col ? -1 : 0; right <= 1 && col + right < cols; right++) {
        const known = this.known[cell + down * cols + right];
        if (known === UNKNOWN) mask |= bitFor(down, right);
        else if (known === MINE) need--;
      }
    }
    this.#masks[cell] = mask;
    this.#needs[cell] = need;
    if (mask || need) this.#singles.push(cell);
  }

  /** Null unless the cell is an open number with unknown neighbours. */
  clueAt(source: number): Clue | null {
    const mask = this.#masks[source];
    return mask ? { source, cells: this.#cellsIn(source, mask), mines: this.#needs[source] } : null;
  }

  /** Looks at one number. Returns false when none is left; throws on a contradiction. */
  step(): boolean {
    const single = this.#singles.pop();
    const cell = single ?? this.#pairs.pop();
    if (cell === undefined) return false;
    if (single === undefined) this.#tryPairs(cell);
    else this.#trySingle(cell);
    return true;
  }

  #trySingle(cell: number): void {
    const mask = this.#masks[cell];
    const need = this.#needs[cell];
    const size = sizeOf(mask);
    if (need < 0 || need > size) throw impossible();
    if (need === 0 || need === size) {
      if (mask) this.#settle([cell], mask, need ? MINE : SAFE);
    } else if (!this.#awaitsPair[cell]) {
      this.#awaitsPair[cell] = 1;
      this.#pairs.push(cell);
    }
  }

  #tryPairs(cell: number): void {
    this.#awaitsPair[cell] = 0;
    if (!this.#masks[cell]) return;
    const { rows, cols } = this.grid;
    const col = cell % cols;
    const row = (cell - col) / cols;
    for (let down = Math.max(-2, -row); down <= 2 && row + down < rows; down++) {
      for (let right = Math.max(-2, -col); right <= 2 && col + right < cols; right++) {
        const other = cell + down * cols + right;
        if (!this.#masks[other] || !this.#tryPair(cell, other, down * 8 + right)) continue;
        // Back to the simpler rule, but this number may have more partners.
        this.#singles.push(cell);
        return;
      }
    }
  }

  /**
   * If one number needs as many more mines than another as it has cells of its own, those cells
   * are all mines, and the other's own cells are all safe.
   */
  #tryPair(a: number, b: number, offset: number): boolean {
    const onlyA = this.#masks[a] & ~shifted(this.#masks[b], offset);
    const onlyB = this.#masks[b] & ~shifted(this.#masks[a], -offset);
    if (onlyA === this.#masks[a] || !(onlyA | onlyB)) return false;
    const surplus = this.#needs[a] - this.#needs[b];
    const aIsFull = surplus === sizeOf(onlyA);
    if (!aIsFull && -surplus !== sizeOf(onlyB)) return false;
    this.#settle([a, b], onlyA, aIsFull ? MINE : SAFE);
    this.#settle([b, a], onlyB, aIsFull ? SAFE : MINE);
    return true;
  }

  #settle(numbers: number[], mask: number, value: number): void {
    for (const cell of this.#cellsIn(numbers[0], mask)) {
      this.known[cell] = value;
      this.#tellNeighbours(cell);
      this.listener?.(cell, numbers);
    }
  }

  #tellNeighbours(cell: number): void {
    const { rows, cols } = this.grid;
    const col = cell % cols;
    const row = (cell - col) / cols;
    for (let down = row ? -1 : 0; down <= 1 && row + down < rows; down++) {
      for (let right = col ? -1 : 0; right <= 1 && col + right < cols; right++) {
        const other = cell + down * cols + right;
        if (!this.#masks[other]) continue;
        this.#masks[other] &= ~bitFor(-down, -right);
        if (this.known[cell] === MINE) this.#needs[other]--;
        this.#singles.push(other);
      }
    }
  }

  #cellsIn(number: number, mask: number): number[] {
    const cells: number[] = [];
    for (let rest = mask; rest; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      cells.push(number + ((bit >> 3) - 1) * this.grid.cols + (bit & 7) - 1);
    }
    return cells;
  }
}
