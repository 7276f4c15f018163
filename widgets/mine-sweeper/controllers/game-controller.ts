import { BaseObject, connect, Signal } from 'slotkit';
import { freshSeed } from '../../common/engine/random.js';
import * as engine from '../engine/game.js';
import { applyMove, isOver, shownAt, type Changes, type Game, type Move } from '../engine/game.js';
import { cellAt, placeOf, type Place, type Size } from '../engine/grid.js';
import type { FirstClick, Minefield } from '../engine/minefield.js';
import { PRESETS } from '../engine/presets.js';
import type { GameBoardModel, GameResult, GameStatus, MoveReport } from '../model.js';
import { GameClock } from './game-clock.js';
import { hasMoved, isFixed, startOf, type Session, type Setup } from './session.js';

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
  readonly boardReset = new Signal<GameBoardModel>(this);
  /** The last move was taken back. Any cell may look different. */
  readonly moveUndone = new Signal<GameBoardModel>(this);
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

  /** @internal The first move waits for a no-guess board. Answer with `releaseFirstMove()`. */
  readonly fieldWanted = new Signal(this);
  /** @internal Another game is about to take this one's place: `true` if the player gave it up. */
  readonly aboutToLeaveGame = new Signal<boolean>(this);
  /** @internal */
  readonly sizeChosen = new Signal<Size>(this);
  /** @internal */
  readonly becameAssisted = new Signal(this);
  /** @internal */
  readonly noGuessChanged = new Signal<boolean>(this);
  /** @internal */
  readonly canUndoChanged = new Signal<boolean>(this);
  /** @internal Whether logic alone solves the board in play, or the one still to be laid. */
  readonly guessFreeChanged = new Signal<boolean>(this);

  readonly #clock = new GameClock(this);
  #setup: Setup = PRESETS.easy;
  #rules: Rules = { firstClick: 'opening', questionMarks: true };
  #session = this.createSession(this.#setup);
  #noGuess = false;
  #isPaused = false;
  #clockHolds = 0;
  /** What each signal last carried, so that only a real change is emitted. */
  readonly #told = new Map<object, unknown>();

  constructor(parent: BaseObject | null = null) {
    super(parent);
    connect(this.#clock, 'secondsChanged', this, 'secondsChanged');
  }

  /** @internal */
  get session(): Readonly<Session> {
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
    return engine.minesLeft(this.#game);
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get position(): string[] {
    return engine.positionOf(this.#game);
  }

  /** @internal Whether the next mines are to be laid so that no guess is needed. */
  get noGuess(): boolean {
    return this.#noGuess;
  }

  /** @internal Whether this board needs no guess, or will need none once its mines are laid. */
  get isGuessFree(): boolean {
    return this.#game.field ? this.#session.isNoGuess : this.#noGuess;
  }

  /** @internal */
  setNoGuess(noGuess: boolean): void {
    this.#noGuess = noGuess;
    this.#publish();
    if (!noGuess) this.releaseFirstMove();
  }

  /** Question marks change at once. The rest holds from the next time that mines are laid. */
  setRules(rules: Rules): void {
    this.#rules = rules;
    const { seed = this.#game.seed, firstClick } = rules;
    Object.assign(this.#game, { seed, firstClick });
  }

  /** Starts a game on `setup`, which then also serves for `newGame()`. */
  play(setup: Setup): void {
    this.#start(setup, false);
  }

  newGame(): void {
    this.#start(this.#setup, true);
  }

  /** @internal */
  chooseSize(size: Size): void {
    this.#start(size, true);
    this.sizeChosen.emit(size);
  }

  /** @internal */
  createSession(setup: Setup): Session {
    const { seed, firstClick } = this.#rules;
    const game = engine.createGame({ ...setup, seed, firstClick });
    const isAssisted = isFixed(setup) || seed !== undefined;
    return { id: freshSeed(), setup, game, moves: [], clicks: 0, isAssisted, isNoGuess: false };
  }

  /** @internal Goes on with another game, `ms` into it. */
  load(session: Session, ms = 0, givesUp = false): void {
    this.aboutToLeaveGame.emit(givesUp);
    this.#show(session, ms, this.boardReset);
  }

  reveal(place: Place): void {
    this.#apply({ kind: 'reveal', cell: cellAt(this.#game, place) });
  }

  cycleMark(place: Place): void {
    this.#apply(engine.markMove(this.#game, cellAt(this.#game, place), this.#rules.questionMarks));
  }

  chord(place: Place): void {
    this.#apply({ kind: 'chord', cell: cellAt(this.#game, place) });
  }

  /** Takes back the last move, even one that ended the game, by playing the others again. */
  undo(): void {
    if (!this.#canUndo) return;
    const session = this.#session;
    const moves = session.moves.slice(0, -1);
    // Back before the first opened cell, the mines wait again, so that it still cannot lose.
    const field = moves.some(({ kind }) => kind === 'reveal') && session.game.field;
    const fresh = this.createSession(field || session.setup);
    for (const move of moves) applyMove(fresh.game, move);
    // A game that has ended has had its result, so what goes on from there is another game.
    const { id } = isOver(session.game) ? fresh : session;
    const earlier = { ...session, id, game: fresh.game, moves, isAssisted: true };
    this.#show(earlier, field ? this.elapsedMs : 0, this.moveUndone);
  }

  /** @internal Makes the move that waited: on a no-guess `field`, or else on an ordinary one. */
  releaseFirstMove(field?: Minefield): void {
    const session = this.#session;
    const move = session.heldMove;
    if (!move) return;
    session.heldMove = undefined;
    session.isNoGuess = !!field;
    if (field) engine.layMines(session.game, field);
    this.#apply(move, false);
  }

  /** @internal The player has had help, or could know the board. */
  markAssisted(): void {
    if (this.#session.isAssisted) return;
    this.#session.isAssisted = true;
    this.becameAssisted.emit();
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

  /** @internal Stops the clock without pausing, until each call has had its `releaseClock()`. */
  holdClock(): void {
    this.#clockHolds++;
    this.#runClock();
    if (this.status === 'playing') this.suspended.emit();
  }

  /** @internal */
  releaseClock(): void {
    this.#clockHolds--;
    this.#runClock();
  }

  get #game(): Game {
    return this.#session.game;
  }

  get #canUndo(): boolean {
    return hasMoved(this.#session) && !this.#isPaused && !this.#session.heldMove;
  }

  /** A board that opens its own start still waits for the player. */
  #hasStarted(): boolean {
    return this.#game.status !== 'ready' && this.#session.clicks > 0;
  }

  #start(setup: Setup, givesUp: boolean): void {
    const session = this.createSession((this.#setup = setup));
    const cell = startOf(setup);
    if (cell !== undefined) {
      session.moves.push({ kind: 'reveal', cell, ms: 0 });
      applyMove(session.game, session.moves[0]);
    }
    this.load(session, 0, givesUp);
  }

  #show(session: Session, ms: number, signal: Signal<GameBoardModel>): void {
    this.#session = session;
    this.#isPaused = false;
    this.#clock.reset(ms);
    signal.emit({ ...this.size, shownAt: (cell) => shownAt(session.game, cell) });
    this.#publish();
  }

  #apply(move: Move, noGuess = this.#noGuess): void {
    const session = this.#session;
    const { game } = session;
    if (this.#isPaused || session.heldMove || isOver(game)) return;
    if (noGuess && !game.field && move.kind === 'reveal' && engine.canReveal(game, move.cell)) {
      session.heldMove = move;
      this.fieldWanted.emit();
      return;
    }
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
    if (result && session === this.#session) this.ended.emit(result);
  }

  #runClock(): void {
    this.#clock.setRunning(this.status === 'playing' && this.#hasStarted() && !this.#clockHolds);
  }

  #publish(): void {
    this.#runClock();
    this.#tell(this.minesLeftChanged, this.minesLeft);
    this.#tell(this.noGuessChanged, this.#noGuess);
    this.#tell(this.canUndoChanged, this.#canUndo);
    this.#tell(this.guessFreeChanged, this.isGuessFree);
    this.#tell(this.statusChanged, this.status);
  }

  #tell<T>(signal: Signal<T>, value: T): void {
    if (this.#told.get(signal) === value) return;
    this.#told.set(signal, value);
    signal.emit(value);
  }
}
