import { BaseObject, Signal } from 'slotkit';
import { canReveal, layMines, type Move } from '../engine/game.js';
import type { Minefield } from '../engine/minefield.js';
import type { Dealer } from './dealer.js';
import { startOf } from './session.js';

/** While it is on, a game's first move waits until the solver has made a board for it. */
export class NoGuessMode extends BaseObject {
  static override className = 'NoGuessMode';

  /** A first move waits. Answer with `release()`. */
  readonly fieldWanted = new Signal(this);
  readonly moveReleased = new Signal<Move>(this);
  /** A fixed board with a start is in play, which may have been made to need no guess. */
  readonly proofWanted = new Signal(this);
  /** Carries `isGuessFree`, whenever that may have changed. */
  readonly updated = new Signal<boolean>(this);
  #isOn = false;

  constructor(private readonly dealer: Dealer) {
    super(dealer);
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  /** Whether this board needs no guess, or will need none once its mines are laid. */
  get isGuessFree(): boolean {
    const { game, isNoGuess } = this.dealer.session;
    return game.field ? isNoGuess : this.#isOn;
  }

  setOn(isOn: boolean): void {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    if (!isOn) this.release();
    this.update();
  }

  /** Keeps `move` if it has to wait for a board, and returns whether it did. */
  hold(move: Move): boolean {
    const { session } = this.dealer;
    const { game } = session;
    if (!this.#isOn || game.field || move.kind !== 'reveal' || !canReveal(game, move.cell)) {
      return false;
    }
    session.heldMove = move;
    this.fieldWanted.emit();
    return true;
  }

  /** Lets the waiting move go on: on a no-guess `field`, or else on an ordinary one. */
  release(field?: Minefield): void {
    const { session } = this.dealer;
    const move = session.heldMove;
    if (!move) return;
    session.heldMove = undefined;
    session.isNoGuess = !!field;
    if (field) layMines(session.game, field);
    this.moveReleased.emit(move);
    this.update();
  }

  update(): void {
    const { setup, isNoGuess } = this.dealer.session;
    this.updated.emit(this.isGuessFree);
    if (this.#isOn && !isNoGuess && startOf(setup) !== undefined) this.proofWanted.emit();
  }
}
