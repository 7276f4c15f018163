import { BaseObject, connect, Signal } from 'slotkit';
import {
  applyMove,
  createGame,
  isOver,
  markMove,
  minesLeft,
  positionOf,
  shownAt,
  type Changes,
  type Game,
  type Move,
} from './engine/game.js';
import { cellAt, placeOf, type Place, type Size } from './engine/grid.js';
import type { FirstClick, Minefield } from './engine/minefield.js';
import { PRESETS } from './engine/presets.js';
import { GameClock } from './game-clock.js';
import type { BoardModel, GameResult, GameStatus, MoveReport } from './model.js';

/** What to play on: a size whose mines are still to be laid, or a fixed minefield. */
export type Setup = Size | Minefield;

export interface Rules {
  readonly seed?: string;
  readonly firstClick: FirstClick;
  readonly questionMarks: boolean;
}

/**
 * Holds one game at a time. Its slots are the player's moves, and its signals say what they did.
 * It knows no widget.
 */
export class GameController extends BaseObject {
  static override className = 'GameController';

  /** There is a new board to show. */
  readonly boardReset = new Signal<BoardModel>(this);
  readonly cellsChanged = new Signal<Changes>(this);
  readonly minesLeftChanged = new Signal<number>(this);
  readonly secondsChanged = new Signal<number>(this);
  readonly statusChanged = new Signal<GameStatus>(this);
  /** Emitted for each move of the player, even one that changed nothing. */
  readonly moveMade = new Signal<MoveReport>(this);
  /** The first cell was opened. This and `ended` come last, so a slot may start a new game. */
  readonly started = new Signal(this);
  readonly ended = new Signal<GameResult>(this);

  readonly #clock = new GameClock(this);
  #setup: Setup = PRESETS.easy;
  #rules: Rules = { firstClick: 'opening', questionMarks: true };
  #game: Game = createGame(this.#setup);
  #isPaused = false;
  #isSuspended = false;
  /** What the views were last told, so that only a real change is emitted. */
  #told: { status?: GameStatus; minesLeft?: number } = {};

  constructor(parent: BaseObject | null = null) {
    super(parent);
    connect(this.#clock, 'secondsChanged', this, 'secondsChanged');
  }

  get size(): Size {
    const { rows, cols, mines } = this.#game;
    return { rows, cols, mines };
  }

  get status(): GameStatus {
    return this.#isPaused ? 'paused' : this.#game.status;
  }

  get minesLeft(): number {
    return minesLeft(this.#game);
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get position(): string[] {
    return positionOf(this.#game);
  }

  /** Question marks change at once. The rest holds from the next time that mines are laid. */
  setRules(rules: Rules): void {
    this.#rules = rules;
    const { seed = this.#game.seed, firstClick } = rules;
    Object.assign(this.#game, { seed, firstClick });
  }

  /** Starts a game on `setup`, which then also serves for `newGame()`. */
  play(setup: Setup): void {
    const { seed, firstClick } = this.#rules;
    const game = createGame({ ...setup, seed, firstClick });
    this.#setup = setup;
    this.#game = game;
    this.#isPaused = false;
    this.#clock.reset();
    this.boardReset.emit({ ...this.size, shownAt: (cell) => shownAt(game, cell) });
    this.#publish();
  }

  newGame(): void {
    this.play(this.#setup);
  }

  reveal(place: Place): void {
    this.#apply({ kind: 'reveal', cell: cellAt(this.#game, place) });
  }

  cycleMark(place: Place): void {
    this.#apply(markMove(this.#game, cellAt(this.#game, place), this.#rules.questionMarks));
  }

  chord(place: Place): void {
    this.#apply({ kind: 'chord', cell: cellAt(this.#game, place) });
  }

  /** Only a game in progress can be paused. */
  pause(): void {
    this.#isPaused = this.#game.status === 'playing';
    this.#publish();
  }

  resume(): void {
    this.#isPaused = false;
    this.#publish();
  }

  togglePause(): void {
    if (this.#isPaused) this.resume();
    else this.pause();
  }

  /** Holds the clock without pausing the game, for as long as nobody can see it. */
  setSuspended(suspended: boolean): void {
    this.#isSuspended = suspended;
    this.#runClock();
  }

  #apply(move: Move): void {
    const game = this.#game;
    if (this.#isPaused || isOver(game)) return;
    const wasReady = game.status === 'ready';
    const changes = applyMove(game, move);
    if (changes.length > 0) this.cellsChanged.emit(changes);
    this.moveMade.emit({
      ...placeOf(game, move.cell),
      kind: move.kind,
      changed: changes.length,
      shown: shownAt(game, move.cell),
    });
    this.#publish();

    const result = isOver(game) && { won: game.status === 'won', ms: this.elapsedMs };
    if (wasReady && game.status !== 'ready') this.started.emit();
    if (result) this.ended.emit(result);
  }

  #runClock(): void {
    this.#clock.setRunning(this.status === 'playing' && !this.#isSuspended);
  }

  #publish(): void {
    const before = this.#told;
    const { status, minesLeft } = this;
    this.#told = { status, minesLeft };
    this.#runClock();
    if (minesLeft !== before.minesLeft) this.minesLeftChanged.emit(minesLeft);
    if (status !== before.status) this.statusChanged.emit(status);
  }
}
