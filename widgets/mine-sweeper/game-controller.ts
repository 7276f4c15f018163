import { BaseObject, connect, Signal } from 'slotkit';
import {
  applyMove,
  canReveal,
  createGame,
  isOver,
  layMines,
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
import type { Session, Setup } from './session.js';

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
  /** The last move was taken back. Any cell may look different. */
  readonly moveUndone = new Signal<BoardModel>(this);
  /**
   * The first move waits for a no-guess board. Answer with `releaseFirstMove()`.
   * @internal
   */
  readonly fieldWanted = new Signal(this);
  readonly cellsChanged = new Signal<Changes>(this);
  readonly minesLeftChanged = new Signal<number>(this);
  readonly secondsChanged = new Signal<number>(this);
  readonly statusChanged = new Signal<GameStatus>(this);
  /** The clock of a game in progress is held, because nobody can see it. */
  readonly suspended = new Signal(this);
  /** Emitted for each move of the player, even one that changed nothing. */
  readonly moveMade = new Signal<MoveReport>(this);
  /** The first cell was opened. This and `ended` come last, so a slot may start a new game. */
  readonly started = new Signal(this);
  readonly ended = new Signal<GameResult>(this);

  /**
   * Whether the next mines are to be laid so that no guess is needed.
   * @internal
   */
  noGuess = false;

  readonly #clock = new GameClock(this);
  #setup: Setup = PRESETS.easy;
  #rules: Rules = { firstClick: 'opening', questionMarks: true };
  #session = this.createSession(this.#setup);
  #isPaused = false;
  #isSuspended = false;
  /** What the views were last told, so that only a real change is emitted. */
  #told: { status?: GameStatus; minesLeft?: number } = {};

  constructor(parent: BaseObject | null = null) {
    super(parent);
    connect(this.#clock, 'secondsChanged', this, 'secondsChanged');
  }

  /** @internal */
  get session(): Session {
    return this.#session;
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
    this.#setup = setup;
    this.load(this.createSession(setup));
  }

  /** @internal */
  createSession(setup: Setup): Session {
    const { seed, firstClick } = this.#rules;
    const game = createGame({ ...setup, seed, firstClick });
    const isAssisted = 'layout' in setup || seed !== undefined;
    return { setup, game, moves: [], clicks: 0, isAssisted };
  }

  /**
   * Goes on with another game, `ms` into it.
   * @internal
   */
  load(session: Session, ms = 0, signal = this.boardReset): void {
    this.#session = session;
    this.#isPaused = false;
    this.#clock.reset(ms);
    signal.emit({ ...this.size, shownAt: (cell) => shownAt(session.game, cell) });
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

  /** Takes back the last move, even one that ended the game, by playing the others again. */
  undo(): void {
    const session = this.#session;
    if (this.#isPaused || session.heldMove || session.moves.length === 0) return;
    const moves = session.moves.slice(0, -1);
    // Back before the first opened cell, the mines wait again, so that it still cannot lose.
    const field = moves.some(({ kind }) => kind === 'reveal') && session.game.field;
    const { game } = this.createSession(field || session.setup);
    for (const move of moves) applyMove(game, move);
    const earlier = { ...session, game, moves, isAssisted: true };
    this.load(earlier, field ? this.elapsedMs : 0, this.moveUndone);
  }

  /**
   * Makes the move that waited: on a no-guess `field`, or without one on an ordinary board.
   * @internal
   */
  releaseFirstMove(field?: Minefield): void {
    const session = this.#session;
    const move = session.heldMove;
    if (!move) return;
    session.heldMove = undefined;
    session.isNoGuess = !!field;
    if (field) layMines(session.game, field);
    this.#apply(move, false);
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

  /**
   * Holds the clock without pausing the game, for as long as nobody can see it.
   * @internal
   */
  setSuspended(suspended: boolean): void {
    this.#isSuspended = suspended;
    this.#runClock();
    if (suspended && this.status === 'playing') this.suspended.emit();
  }

  get #game(): Game {
    return this.#session.game;
  }

  #apply(move: Move, noGuess = this.noGuess): void {
    const session = this.#session;
    const { game } = session;
    if (this.#isPaused || session.heldMove || isOver(game)) return;
    if (noGuess && !game.field && move.kind === 'reveal' && canReveal(game, move.cell)) {
      session.heldMove = move;
      this.fieldWanted.emit();
      return;
    }
    const wasReady = game.status === 'ready';
    const changes = applyMove(game, move);
    this.#runClock();
    session.clicks++;
    if (changes.length > 0) {
      session.moves.push({ ...move, ms: this.elapsedMs });
      this.cellsChanged.emit(changes);
    }
    this.moveMade.emit({
      ...placeOf(game, move.cell),
      kind: move.kind,
      changed: changes.length,
      shown: shownAt(game, move.cell),
    });
    this.#publish();

    const result = isOver(game) && { won: game.status === 'won', ms: this.elapsedMs };
    if (wasReady && game.status !== 'ready') this.started.emit();
    // A slot of `started` may have put another game in this one's place.
    if (result && session === this.#session) this.ended.emit(result);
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
