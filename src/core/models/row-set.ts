import type { Splice } from './model-change.js';
import type { RowMap } from './model-index.js';

/** The rows from `start` up to `end`, which is left out. */
export interface Run {
  readonly start: number;
  readonly end: number;
}

/**
 * A set of rows, kept as the edges at which a run of them starts or ends, so a million can be two
 * numbers. As in a text editor's gap buffer, the edges lie in two stacks around the row that was
 * used last. Work near that row takes the same time however many runs there are.
 */
export class RowSet {
  /** The edges down to that row, and then the rest, nearest last and less `#shift`. */
  #above: number[] = [];
  #below: number[] = [];
  #shift = 0;

  get isEmpty(): boolean {
    return this.#above.length + this.#below.length === 0;
  }

  has(row: number): boolean {
    this.#seek(row);
    return this.#above.length % 2 === 1;
  }

  /** The parts of a run that are in the set, or with `isIn` false those that are not. */
  partsOf({ start, end }: Run, isIn = true): Run[] {
    const parts: Run[] = [];
    for (let row = start; row < end; row = this.#nextEdge) {
      if (this.has(row) === isIn) parts.push({ start: row, end: Math.min(end, this.#nextEdge) });
    }
    return parts;
  }

  get runs(): Run[] {
    return this.partsOf({ start: 0, end: Infinity });
  }

  /** Takes out those rows of the run that are in the set, and puts in the others. */
  flip({ start, end }: Run): void {
    this.#flipFrom(start);
    this.#flipFrom(end);
  }

  /** Inserted rows are not in the set. Returns whether a removed one was. */
  splice({ row, removed, inserted }: Splice): boolean {
    const end = row + removed;
    const hasLost = this.partsOf({ start: row, end }).length > 0;
    const [hasNext, hasPrevious] = [this.has(end), this.has(row - 1)];
    while (this.#nextEdge <= end) this.#below.pop();
    this.#shift += inserted - removed;
    if (hasPrevious) this.#flipFrom(row);
    if (hasNext) this.#flipFrom(row + inserted);
    return hasLost;
  }

  /** Follows each row to its new place. Returns whether one of them is gone. */
  move(newRowOf: RowMap): boolean {
    const moved: number[] = [];
    for (const { start, end } of this.runs) {
      for (let row = start; row < end; row++) moved.push(newRowOf(row));
    }
    this.#above = [];
    this.#below = [];
    for (const row of Int32Array.from(moved).sort()) {
      if (row >= 0 && !this.has(row)) this.flip({ start: row, end: row + 1 });
    }
    return moved.some((row) => row < 0);
  }

  get #nextEdge(): number {
    return (this.#below.at(-1) ?? Infinity) + this.#shift;
  }

  #seek(row: number): void {
    const [above, below] = [this.#above, this.#below];
    while ((above.at(-1) ?? -Infinity) > row) below.push((above.pop() ?? 0) - this.#shift);
    while (below.length > 0 && this.#nextEdge <= row) above.push((below.pop() ?? 0) + this.#shift);
  }

  #flipFrom(row: number): void {
    this.#seek(row);
    if (this.#above.at(-1) === row) this.#above.pop();
    else this.#above.push(row);
  }
}
