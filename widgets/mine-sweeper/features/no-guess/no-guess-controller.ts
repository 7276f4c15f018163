import type { GameController } from '../../controllers/game-controller.js';
import { Solver } from '../solver/solver.js';

/** Makes the no-guess board that a first move waits for. If it refuses, the move goes on waiting. */
export class NoGuessController extends Solver {
  static override className = 'NoGuessController';

  constructor(private readonly game: GameController) {
    super(game);
  }

  async makeField(): Promise<void> {
    const { size, session } = this.game;
    if (!session.heldMove) return;
    const field = await this.run('noGuessField', size, session.heldMove.cell, session.game.seed);
    if (field) this.game.releaseFirstMove(field);
  }
}
