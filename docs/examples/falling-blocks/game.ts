import { BaseObject, connect, Signal, Timer, type Widget } from 'slotkit';
import {
  dropped,
  emptyRows,
  fits,
  land,
  moved,
  PIECES,
  ROWS,
  turned,
  type Heap,
  type Piece,
} from './rules.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

const POINTS = [0, 100, 300, 500, 800];
/** A piece with no room to turn may step aside, or down from the top. */
const KICKS = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-2, 0],
  [2, 0],
];

const anyPiece = (): Piece =>
  PIECES[Math.floor(Math.random() * PIECES.length)];

/** One game. Its slots are the player's moves. */
export class Game extends BaseObject {
  readonly changed = new Signal(this);
  readonly nextChanged = new Signal<Piece>(this);
  readonly scoreChanged = new Signal<number>(this);
  readonly levelChanged = new Signal<number>(this);
  readonly #timer = new Timer(this);
  #status: Status = 'ready';
  #heap = emptyRows(ROWS);
  #piece = anyPiece();
  #next = anyPiece();
  #rows = 0;
  #score = 0;

  constructor(parent: Widget) {
    super(parent);
    connect(this.#timer, 'timeout', this, 'lower');
  }

  get status(): Status {
    return this.#status;
  }

  get heap(): Heap {
    return this.#heap;
  }

  get piece(): Piece {
    return this.#piece;
  }

  start(): void {
    this.#heap = emptyRows(ROWS);
    this.#rows = this.#score = 0;
    this.#bringNext();
  }

  pause(): void {
    if (this.#status === 'playing') this.#setStatus('paused');
  }

  togglePause(): void {
    if (this.#status === 'paused') this.#setStatus('playing');
    else this.pause();
  }

  moveLeft(): void {
    this.#moveTo(moved(this.#piece, -1, 0));
  }

  moveRight(): void {
    this.#moveTo(moved(this.#piece, 1, 0));
  }

  turn(): void {
    const piece = turned(this.#piece);
    KICKS.some(([dx, dy]) => this.#moveTo(moved(piece, dx, dy)));
  }

  lower(): void {
    if (!this.#moveTo(moved(this.#piece, 0, 1))) this.drop();
  }

  drop(): void {
    if (this.#status !== 'playing') return;
    const piece = dropped(this.#piece, this.#heap);
    const { heap, cleared } = land(piece, this.#heap);
    this.#heap = heap;
    this.#score += POINTS[cleared] * this.#level;
    this.#rows += cleared;
    this.#bringNext();
  }

  get #level(): number {
    return 1 + Math.floor(this.#rows / 10);
  }

  /** Returns whether there was room. */
  #moveTo(piece: Piece): boolean {
    if (this.#status !== 'playing' || !fits(piece, this.#heap))
      return false;
    this.#piece = piece;
    this.changed.emit();
    return true;
  }

  #bringNext(): void {
    this.#piece = this.#next;
    this.#next = anyPiece();
    this.#setStatus(fits(this.#piece, this.#heap) ? 'playing' : 'over');
    this.nextChanged.emit(this.#next);
    this.scoreChanged.emit(this.#score);
    this.levelChanged.emit(this.#level);
  }

  #setStatus(status: Status): void {
    this.#status = status;
    if (status === 'playing') this.#timer.start(1600 / (1 + this.#level));
    else this.#timer.stop();
    this.changed.emit();
  }
}
