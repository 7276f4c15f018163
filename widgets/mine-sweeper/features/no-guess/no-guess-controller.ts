import type { GameController } from '../../controllers/game-controller.js';
import { isFixed } from '../../controllers/session.js';
import { Solver } from '../solver/solver.js';

/** Answers the questions of the game's `NoGuessMode`. */
export class NoGuessController extends Solver {
  static override className = 'NoGuessController';

  readonly #prover = new Solver(this);

  constructor(private readonly game: GameController) {
    super(game);
  }

  /** Makes the board that a first move waits for. If the solver refuses, the move goes on waiting. */
  async makeField(): Promise<void> {
    const { heldMove, game } = this.game.dealer.session;
    if (!heldMove) return;
    const field = await this.run('noGuessField', this.game.size, heldMove.cell, game.seed);
    if (field) this.game.noGuess.release(field);
  }

  /** Finds out whether logic alone solves a fixed board from its start. */
  async proveField(): Promise<void> {
    const { dealer, noGuess } = this.game;
    const { setup } = dealer.session;
    if (!isFixed(setup) || setup.start === undefined) return;
    const isProved = await this.#prover.run('needsNoGuess', setup, setup.start);
    if (!isProved || setup !== dealer.session.setup) return;
    dealer.session.isNoGuess = true;
    noGuess.update();
  }
}
