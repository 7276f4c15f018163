import { BaseObject, Signal } from 'slotkit';
import type { GameController } from '../game-controller.js';
import { Solver } from './solver.js';

/** Makes the no-guess board that a first move is waiting for. */
export class NoGuessController extends BaseObject {
  static override className = 'NoGuessController';

  /** The player has changed the setting. */
  readonly toggled = new Signal<boolean>(this);
  /** If it refuses, the move goes on waiting, for `playOrdinary()` or a new game. */
  readonly solver = new Solver(this);
  readonly #game: GameController;

  constructor(game: GameController, parent: BaseObject) {
    super(parent);
    this.#game = game;
  }

  setEnabled(enabled: boolean): void {
    this.#game.noGuess = enabled;
    this.toggled.emit(enabled);
    if (!enabled) this.playOrdinary();
  }

  async makeField(): Promise<void> {
    const { size, session } = this.#game;
    if (!session.heldMove) return;
    const { cell } = session.heldMove;
    const field = await this.solver.run('noGuessField', size, cell, session.game.seed);
    if (field) this.#game.releaseFirstMove(field);
  }

  playOrdinary(): void {
    this.solver.cancel();
    this.#game.releaseFirstMove();
  }
}
