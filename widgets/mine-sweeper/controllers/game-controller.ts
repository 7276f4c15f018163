import { BaseObject, connect, Signal } from 'slotkit';
import * as engine from '../engine/game.js';
import { applyMove, isOver, shownAt, type Changes, type Game, type Move } from '../engine/game.js';
import { cellAt, placeOf, type Place, type Size } from '../engine/grid.js';
import type { GameBoardModel, GameResult, GameStatus, MoveReport } from '../model.js';
import { Dealer } from './dealer.js';
import { GameClock } from './game-clock.js';
import { NoGuessMode } from './no-guess-mode.js';
import { hasMoved, type Rules, type Setup } from './session.js';

/**
 * Its slots are the player's moves, and its signals say what they did. It knows no widget, and
 * leaves it to its dealer which game is in play.
 */
export class GameController extends BaseObject {
  static override className = 'GameController';

  /** There is a new board to show. */
  readonly boardReset = new Signal<GameBoardModel>(this);
  /** The last move was taken back. Any cell may look different. */
  readonly moveUndone = new Signal<GameBoardModel>(this);
  readonly cellsChanged = new Signal<Changes>(this);
  readonly minesLeftChanged = new Signal<number>(this);
  readonly secondsChanged = new Signal<number>(this);
  readonly statusChanged = new Signal<GameStatus>(this);
  readonly canUndoChanged = new Signal<boolean>(this);
  /** Emitted for each move of the player, even one that changed nothing. */
  readonly moveMade = new Signal<MoveReport>(this);
  /** The first cell was opened. This and `ended` come last, so a slot may start a new game. */
  readonly started = new Signal(this);
  readonly ended = new Signal<GameResult>(this);

  /** @internal */
  readonly dealer = new Dealer(this);
  /** @internal */
  readonly clock = new GameClock(this);
  /** @internal */
  readonly noGuess = new NoGuessMode(this.dealer);

  #isPaused = false;
  /** What each signal last carried, so that only a real change is emitted. */
  readonly #told = new Map<object, unknown>();

  constructor(parent: BaseObject | null = null) {
    super(parent);
    connect(this.clock, 'secondsChanged', this, 'secondsChanged');
    const showGame = (ms: number): void => this.#show(ms, this.boardReset);
    const applyHeld = (move: Move): void => this.#apply(move);
    connect(this.dealer, 'dealt', this, showGame);
    connect(this.noGuess, 'moveReleased', this, applyHeld);
  }

  get size(): Size {
    const { rows, cols, mines } = this.#game;
    return { rows, cols, mines };
  }

  get status(): GameStatus {
    return this.#isPaused ? 'paused' : this.#game.status;
  }

  get minesLeft(): number {
    return engine.minesLeft(this.#game);
  }

  get elapsedMs(): number {
    return this.clock.elapsedMs;
  }

  get position(): string[] {
    return engine.positionOf(this.#game);
  }

  /** Question marks change at once. The rest holds from the next time that mines are laid. */
  setRules(rules: Rules): void {
    this.dealer.setRules(rules);
  }

  /** Starts a game on `setup`, which then also serves for `newGame()`. */
  play(setup: Setup): void {
    this.dealer.deal(false, setup);
  }

  newGame(): void {
    this.dealer.deal(true);
  }

  reveal(place: Place): void {
    this.#move({ kind: 'reveal', cell: cellAt(this.#game, place) });
  }

  cycleMark(place: Place): void {
    const { questionMarks } = this.dealer.rules;
    this.#move(engine.markMove(this.#game, cellAt(this.#game, place), questionMarks));
  }

  chord(place: Place): void {
    this.#move({ kind: 'chord', cell: cellAt(this.#game, place) });
  }

  /** Takes back the last move, even one that ended the game. */
  undo(): void {
    if (!this.#canUndo) return;
    this.dealer.rewind();
    this.#show(this.#game.status === 'ready' ? 0 : this.elapsedMs, this.moveUndone);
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

  get #game(): Game {
    return this.dealer.session.game;
  }

  get #takesMoves(): boolean {
    return !this.#isPaused && !this.dealer.session.heldMove;
  }

  get #canUndo(): boolean {
    return this.#takesMoves && hasMoved(this.dealer.session);
  }

  /** A board that opens its own start still waits for the player. */
  #hasStarted(): boolean {
    return this.#game.status !== 'ready' && this.dealer.session.clicks > 0;
  }

  #show(ms: number, signal: Signal<GameBoardModel>): void {
    const { isOnGivenBoard } = this.dealer;
    const game = this.#game;
    this.#isPaused = false;
    this.clock.reset(ms);
    signal.emit({ ...this.size, isOnGivenBoard, shownAt: (cell) => shownAt(game, cell) });
    this.noGuess.update();
    this.#publish();
  }

  #move(move: Move): void {
    if (this.#takesMoves && !isOver(this.#game) && !this.noGuess.hold(move)) this.#apply(move);
  }

  #apply(move: Move): void {
    const { session } = this.dealer;
    const { game } = session;
    const hadStarted = this.#hasStarted();
    const changes = applyMove(game, move);
    session.clicks++;
    const isFirst = !hadStarted && this.#hasStarted();
    this.#runClock();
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
    if (isFirst) this.started.emit();
    // A slot of `started` may have put another game in this one's place.
    if (result && session === this.dealer.session) this.ended.emit(result);
  }

  #runClock(): void {
    this.clock.setRunning(this.status === 'playing' && this.#hasStarted());
  }

  #publish(): void {
    this.#runClock();
    this.#tell(this.minesLeftChanged, this.minesLeft);
    this.#tell(this.canUndoChanged, this.#canUndo);
    this.#tell(this.statusChanged, this.status);
  }

  #tell<T>(signal: Signal<T>, value: T): void {
    if (this.#told.get(signal) === value) return;
    this.#told.set(signal, value);
    signal.emit(value);
  }
}
