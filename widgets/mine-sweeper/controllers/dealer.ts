import { BaseObject, Signal } from 'slotkit';
import { freshSeed } from '../../common/engine/random.js';
import { applyMove, createGame, isOver } from '../engine/game.js';
import type { Size } from '../engine/grid.js';
import { PRESETS } from '../engine/presets.js';
import {
  hasMoved,
  isFixed,
  isSameBoard,
  startOf,
  type Rules,
  type Session,
  type Setup,
} from './session.js';

/** Decides which game is in play: it deals new ones, and takes those that come from elsewhere. */
export class Dealer extends BaseObject {
  static override className = 'Dealer';

  /** Another game is about to take this one's place: `true` if the player gave it up. */
  readonly aboutToLeaveGame = new Signal<boolean>(this);
  /** Another game is in play, this many milliseconds into it. */
  readonly dealt = new Signal<number>(this);
  readonly sizeChosen = new Signal<Size>(this);
  readonly becameAssisted = new Signal(this);

  #setup: Setup = PRESETS.easy;
  #chosenSize: Size | undefined;
  #rules: Rules = { firstClick: 'opening', questionMarks: true };
  #session = this.createSession(this.#setup);

  get session(): Session {
    return this.#session;
  }

  get rules(): Rules {
    return this.#rules;
  }

  /** Whether the game in play is on a size that the player chose. */
  get isOnChosenSize(): boolean {
    return this.#session.setup === this.#chosenSize;
  }

  /** Whether the player has chosen this game or moved in it. Nothing stored may then replace it. */
  get hasBegun(): boolean {
    return this.isOnChosenSize || hasMoved(this.#session) || !!this.#session.heldMove;
  }

  /** Whether the game in play is on the fixed board that a new one would be dealt on. */
  get isOnGivenBoard(): boolean {
    return isSameBoard(this.#session.setup, this.#setup);
  }

  setRules(rules: Rules): void {
    const { game } = this.#session;
    const { seed = game.seed, firstClick } = (this.#rules = rules);
    Object.assign(game, { seed, firstClick });
  }

  /** Starts a game on `setup`, or on that of the last call. */
  deal(givesUp: boolean, setup = this.#setup): void {
    this.load(this.createSession((this.#setup = setup)), 0, givesUp);
  }

  chooseSize(size: Size): void {
    // A copy, since the page may later ask for the same preset.
    this.#chosenSize = { ...size };
    this.deal(true, this.#chosenSize);
    this.sizeChosen.emit(size);
  }

  /** A board's start is open already. It is no click of the player's, so the clock waits. */
  createSession(setup: Setup): Session {
    const { seed, firstClick } = this.#rules;
    const game = createGame({ ...setup, seed, firstClick });
    const isAssisted = isFixed(setup) || seed !== undefined;
    const cell = startOf(setup);
    const moves: Session['moves'] = cell === undefined ? [] : [{ kind: 'reveal', cell, ms: 0 }];
    for (const move of moves) applyMove(game, move);
    return { id: freshSeed(), setup, game, moves, clicks: 0, isAssisted, isNoGuess: false };
  }

  /** Goes on with another game, `ms` into it. */
  load(session: Session, ms = 0, givesUp = false): void {
    this.aboutToLeaveGame.emit(givesUp);
    this.#session = session;
    this.dealt.emit(ms);
  }

  /** Deals the game again without its last move. */
  rewind(): void {
    const session = this.#session;
    const moves = session.moves.slice(0, -1);
    // Back before the first opened cell, the mines wait again, so that it still cannot lose.
    const field = moves.some(({ kind }) => kind === 'reveal') && session.game.field;
    const fresh = this.createSession(field || session.setup);
    for (const move of moves) applyMove(fresh.game, move);
    // A game that has ended has had its result, so what goes on from there is another game.
    const { id } = isOver(session.game) ? fresh : session;
    const isNoGuess = !!field && session.isNoGuess;
    this.#session = { ...session, id, game: fresh.game, moves, isAssisted: true, isNoGuess };
  }

  /** The player has had help, or could know the board. */
  markAssisted(): void {
    if (this.#session.isAssisted) return;
    this.#session.isAssisted = true;
    this.becameAssisted.emit();
  }
}
