import { freshSeed, seededRandom } from '../../common/engine/random.js';
import { blockAround, checkSize, drawRows, type Size } from './grid.js';
import {
  clearCells,
  countMines,
  randomField,
  type FirstClick,
  type Minefield,
} from './minefield.js';

/** What lies on a cell. A cell that a flood may open has a cover below `FLAG`. */
export const CLOSED = 0;
export const QUESTION = 1;
export const FLAG = 2;
export const OPEN = 3;

export type Status = 'ready' | 'playing' | 'won' | 'lost';

/** One game. Read it freely, and change it only through the functions of this file. */
export interface Game extends Size {
  readonly seed: string | number;
  readonly firstClick: FirstClick;
  readonly covers: Uint8Array;
  /** Null until the mines are laid. */
  field: Minefield | null;
  numbers: Uint8Array;
  status: Status;
  flags: number;
  /** The safe cells that are still to open. */
  safeLeft: number;
}

export interface GameOptions extends Size {
  readonly seed?: string | number;
  readonly firstClick?: FirstClick;
}

/** A move names the mark that it leaves, so it replays alike with question marks on or off. */
export interface Move {
  readonly kind: 'reveal' | 'chord' | 'flag' | 'question' | 'unmark';
  readonly cell: number;
}

/** The cells whose look a move changed, each once. Empty if the move did nothing. */
export type Changes = Int32Array;

const NOTHING: Changes = new Int32Array();
/** Most floods fit in this many cells, and need no room for the whole board. */
const SMALL_FLOOD = 1024;
const MARKS = { unmark: CLOSED, question: QUESTION, flag: FLAG };

/** Starts a game on a fixed minefield, or of a size whose mines wait for the first opened cell. */
export function createGame(source: GameOptions | Minefield): Game {
  checkSize(source);
  const { rows, cols, mines, seed = freshSeed(), firstClick = 'opening' }: GameOptions = source;
  const game: Game = {
    rows,
    cols,
    mines,
    seed,
    firstClick,
    covers: new Uint8Array(rows * cols),
    field: null,
    numbers: new Uint8Array(),
    status: 'ready',
    flags: 0,
    safeLeft: rows * cols - mines,
  };
  if ('layout' in source) layMines(game, source);
  return game;
}

/** Gives a `ready` game a minefield of its own size, in place of the seed's. Marks stay. */
export function layMines(game: Game, field: Minefield): Minefield {
  game.numbers = countMines(field);
  return (game.field = field);
}

export const isOver = (game: Game): boolean => game.status === 'won' || game.status === 'lost';

/** Negative when there are more flags than mines. */
export const minesLeft = (game: Game): number => game.mines - game.flags;

/** Whether `reveal` would open this cell. */
export const canReveal = (game: Game, cell: number): boolean =>
  !isOver(game) && game.covers[cell] < FLAG;

/** Opens a cell that has no flag, and the whole region if it is empty. */
export function reveal(game: Game, cell: number): Changes {
  return canReveal(game, cell) ? open(game, [cell]) : NOTHING;
}

/** On an open number with as many flags around it, opens the neighbours that have no mark. */
export function chord(game: Game, cell: number): Changes {
  const { covers } = game;
  if (isOver(game) || covers[cell] !== OPEN) return NOTHING;
  const around = (cover: number): number[] =>
    blockAround(game, cell).filter((other) => covers[other] === cover);
  return around(FLAG).length === game.numbers[cell] ? open(game, around(CLOSED)) : NOTHING;
}

/** The move that a right click makes: closed, flag, question mark if they are on, closed. */
export function markMove(game: Game, cell: number, questionMarks = true): Move {
  const cover = game.covers[cell];
  if (cover === CLOSED) return { kind: 'flag', cell };
  return { kind: cover === FLAG && questionMarks ? 'question' : 'unmark', cell };
}

export function cycleMark(game: Game, cell: number, questionMarks = true): Changes {
  return applyMove(game, markMove(game, cell, questionMarks));
}

/** A move after the end, or on a cell that is not on the board, does nothing. */
export function applyMove(game: Game, { kind, cell }: Move): Changes {
  if (kind === 'reveal') return reveal(game, cell);
  if (kind === 'chord') return chord(game, cell);
  const [before, after] = [game.covers[cell], MARKS[kind]];
  const markable = !isOver(game) && before < OPEN;
  if (!markable || before === after) return NOTHING;
  game.flags += Number(after === FLAG) - Number(before === FLAG);
  game.covers[cell] = after;
  return Int32Array.of(cell);
}

/** `.` closed, `0`-`8`, `F`, `?`, and after a loss `X` exploded, `*` mine, `!` wrong flag. */
export function shownAt(game: Game, cell: number): string {
  const cover = game.covers[cell];
  if (game.status === 'lost') {
    if (game.field?.layout[cell]) return '**FX'[cover];
    if (cover === FLAG) return '!';
  }
  return cover === OPEN ? '012345678'[game.numbers[cell]] : '.?F'[cover];
}

/** What the player sees, row by row. */
export function positionOf(game: Game): string[] {
  return drawRows(game, (cell) => shownAt(game, cell));
}

function seededField(game: Game, first: number): Minefield {
  return randomField(game, clearCells(game, first, game.firstClick), seededRandom(game.seed));
}

function open(game: Game, cells: number[]): Changes {
  const { layout } = game.field ?? layMines(game, seededField(game, cells[0]));
  const opened = flood(
    game,
    cells.filter((cell) => !layout[cell]),
  );
  game.safeLeft -= opened.length;
  game.status = game.safeLeft ? 'playing' : 'won';
  for (const mine of cells.filter((cell) => layout[cell])) {
    game.covers[mine] = OPEN;
    game.status = 'lost';
  }
  return game.status === 'lost' ? withMistakes(game, layout, opened) : opened;
}

/** Opens these safe cells and the regions of the empty ones. The queue is also the result. */
function flood({ rows, cols, covers, numbers, safeLeft }: Game, cells: number[]): Changes {
  let queue = new Int32Array(Math.min(safeLeft, SMALL_FLOOD));
  let length = 0;
  for (const cell of cells) {
    covers[cell] = OPEN;
    queue[length++] = cell;
  }
  for (let next = 0; next < length; next++) {
    const cell = queue[next];
    if (numbers[cell] > 0) continue;
    if (length + 8 > SMALL_FLOOD && queue.length < safeLeft) queue = enlarged(queue, safeLeft);
    // `blockAround`, written out: an array for each of a million cells would cost too much.
    const col = cell % cols;
    const hasLeft = col > 0;
    const hasRight = col < cols - 1;
    const bottom = cell < (rows - 1) * cols ? cell + cols : cell;
    for (let middle = cell < cols ? cell : cell - cols; middle <= bottom; middle += cols) {
      if (hasLeft && covers[middle - 1] < FLAG) covers[(queue[length++] = middle - 1)] = OPEN;
      if (covers[middle] < FLAG) covers[(queue[length++] = middle)] = OPEN;
      if (hasRight && covers[middle + 1] < FLAG) covers[(queue[length++] = middle + 1)] = OPEN;
    }
  }
  return queue.subarray(0, length);
}

function enlarged(cells: Changes, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(cells);
  return larger;
}

/** A loss also changes the look of every mine without a flag, and every flag without a mine. */
function withMistakes(game: Game, layout: Uint8Array, opened: Changes): Changes {
  const changes = enlarged(opened, opened.length + game.mines + game.flags);
  let count = opened.length;
  for (let cell = 0; cell < layout.length; cell++) {
    if (layout[cell] !== Number(game.covers[cell] === FLAG)) changes[count++] = cell;
  }
  return changes.subarray(0, count);
}
