import { seededRandom, type Random } from '../../../common/engine/random.js';
import { blockAround, type Size } from '../grid.js';
import { InputError } from '../input-error.js';
import { clearCells, countMines, randomField, type Minefield } from '../minefield.js';
import { Deducer, MINE, SAFE, UNKNOWN, type Clue } from './deducer.js';
import type { Job } from './job.js';

// The same seed must give the same board for ever. That binds the constants below, the order of
// the draws from `random`, and the order in which `Deducer` works.

/** Up to the size and density of a hard game, about one fresh board in ten needs no guess. */
const FRESH = { boards: 100, cells: 480, density: 0.21 };
/** The work budget: so many passes over the board, or fewer if that makes so many cells. */
const BUDGET = { passes: 2000, cells: 20_000_000 };
const STEPS_PER_PAUSE = 10_000;
const SWAP_TRIES = 40;

/** The most mines that a no-guess board of this many cells may have: 216 on 30 x 16. */
function noGuessLimit(cells: number): number {
  // A small board can be denser, because its last few cells come right by luck sooner.
  return Math.floor(Math.min(cells * 45, cells * 30 + 7200) / 100);
}

/**
 * Makes a minefield that logic alone clears from `first`, which is an opening wherever one fits.
 * Throws `no-guess-limit` at once past the limit, and `no-guess-budget` if it finds none. Its
 * progress falls back when a pass starts over.
 */
export function* noGuessField(size: Size, first: number, seed: string | number): Job<Minefield> {
  const cells = size.rows * size.cols;
  const [mines, max] = [size.mines, noGuessLimit(cells)];
  if (mines > max) {
    const message = `A no-guess board of this size holds at most ${max} mines, not ${mines}.`;
    throw new InputError('no-guess-limit', { mines, max }, message);
  }
  const random = seededRandom(seed);
  const clear = clearCells(size, first, 'opening');
  // Fresh boards are tried first where they stand a chance, because they carry no bias.
  const fresh = cells <= FRESH.cells && mines <= cells * FRESH.density ? FRESH.boards : 0;
  let field = randomField(size, clear, random);
  for (let passes = 0; passes < Math.min(BUDGET.passes, BUDGET.cells / cells); passes++) {
    const pass = new Pass(field, random);
    if (yield* pass.play(first, passes >= fresh)) return field;
    if (passes < fresh) field = randomField(size, clear, random);
    else pass.breakDeadlock(clear);
    yield pass.progress;
  }
  const message = 'No no-guess board was found within the work budget. Try fewer mines.';
  throw new InputError('no-guess-budget', {}, message);
}

/** Whether the logic that `noGuessField` relies on clears this minefield from `first`. */
export const needsNoGuess = (field: Minefield, first: number): Job<boolean> =>
  new Pass(field, seededRandom(0)).play(first, false);

/** Plays a minefield by logic, and may move its mines where logic runs out. */
class Pass {
  readonly #field: Minefield;
  readonly #random: Random;
  readonly #numbers: Uint8Array;
  readonly #deducer: Deducer;
  /** The open cells, oldest first. Those before `#oldest` have no unknown neighbour left. */
  readonly #opened: number[] = [];
  #oldest = 0;
  #minesFound = 0;
  /** Every unknown cell, and some that have become known since. */
  #pool: number[] | undefined;

  constructor(field: Minefield, random: Random) {
    this.#field = field;
    this.#random = random;
    this.#numbers = countMines(field);
    this.#deducer = new Deducer(field, (cell) => {
      if (field.layout[cell]) this.#minesFound++;
      else this.#open(cell);
    });
  }

  get progress(): number {
    return this.#opened.length / (this.#numbers.length - this.#field.mines);
  }

  /** Returns whether logic cleared the board. */
  *play(first: number, mayRepair: boolean): Job<boolean> {
    this.#deducer.known[first] = SAFE;
    this.#open(first);
    let steps = 0;
    do {
      while (this.#deducer.step()) if (++steps % STEPS_PER_PAUSE === 0) yield this.progress;
      // Once every mine is found, the mine total shows that the rest is safe.
      if (this.progress === 1 || this.#minesFound === this.#field.mines) return true;
    } while (mayRepair && this.#repair());
    return false;
  }

  /**
   * Moves the mines that are in the way to any safe cells at all. That can spoil earlier
   * deductions, so a new pass must follow.
   */
  breakDeadlock(clear: readonly number[]): void {
    const { layout } = this.#field;
    const { known } = this.#deducer;
    const free: number[] = [];
    const pockets: number[][] = [];
    for (let cell = 0; cell < layout.length; cell++) {
      if (layout[cell] || clear.includes(cell)) continue;
      free.push(cell);
      if (known[cell] !== UNKNOWN) continue;
      const around = blockAround(this.#field, cell);
      // A safe cell that no number touches lies behind a wall of mines.
      if (around.every((other) => known[other] !== SAFE)) pockets.push(around);
    }
    const obstacles = [
      this.#oldestClue()?.cells ?? pockets[0],
      ...pockets.map((around) => around.filter((cell) => known[cell] === MINE)),
    ];
    for (const cells of obstacles) {
      const mines = cells.filter((cell) => layout[cell]);
      if (mines.length === 0 || free.length === 0) continue;
      const from = mines[this.#random.below(mines.length)];
      const to = free[this.#random.below(free.length)];
      [layout[from], layout[to]] = [layout[to], layout[from]];
    }
  }

  #open(cell: number): void {
    this.#opened.push(cell);
    this.#deducer.show(cell, this.#numbers[cell]);
  }

  #oldestClue(): Clue | null {
    for (; this.#oldest < this.#opened.length; this.#oldest++) {
      const clue = this.#deducer.clueAt(this.#opened[this.#oldest]);
      if (clue) return clue;
    }
    return null;
  }

  /**
   * Makes the oldest stuck clue all safe or all mines, whichever moves fewer, by swapping with other
   * unknown cells. No deduction so far depends on what an unknown cell holds, so the pass goes on.
   */
  #repair(): boolean {
    const clue = this.#oldestClue();
    if (!clue) return false;
    const wanted = Number(clue.mines * 2 + this.#random.below(2) > clue.cells.length);
    for (const cell of clue.cells) {
      if (this.#field.layout[cell] === wanted) continue;
      const other = this.#findUnknown(wanted, clue.cells);
      if (other === undefined) return false;
      this.#flip(cell);
      this.#flip(other);
    }
    return true;
  }

  #findUnknown(value: number, except: readonly number[]): number | undefined {
    const pool = (this.#pool ??= [...this.#numbers.keys()]);
    for (let tries = 0; tries < SWAP_TRIES;) {
      const index = this.#random.below(pool.length);
      const cell = pool[index];
      if (this.#deducer.known[cell] !== UNKNOWN) {
        pool[index] = pool[pool.length - 1];
        pool.pop();
      } else if (this.#field.layout[cell] === value && !except.includes(cell)) return cell;
      else tries++;
    }
    return undefined;
  }

  #flip(cell: number): void {
    const change = this.#field.layout[cell] ? -1 : 1;
    this.#field.layout[cell] += change;
    for (const other of blockAround(this.#field, cell)) {
      this.#numbers[other] += change;
      if (this.#deducer.known[other] === SAFE) this.#deducer.show(other, this.#numbers[other]);
    }
  }
}
