import { BaseObject } from 'slotkit';
import { freshSeed } from '../../../../common/engine/random.js';
import type { Level } from '../../../engine/levels/level.js';
import type { SceneLoader } from '../../../engine/levels/scene-loader.js';
import { GameController } from '../../../controllers/game-controller.js';
import { PlayController } from '../../../controllers/play-controller.js';

/**
 * A game of one level, on controllers of its own. Nothing connects them to the records or to the
 * page, so a test makes no winner and leaves the real game where it was.
 */
export class PlayTestController extends BaseObject {
  static override className = 'PlayTestController';

  readonly game = new GameController(this);
  readonly play = new PlayController(this);

  start({ level, loader }: { level: Level; loader: SceneLoader }): void {
    const entry = { seed: freshSeed(), from: {} };
    this.game.startLevel({ level, loader, entry, number: 1, count: 1, background: null });
  }

  stop(): void {
    this.game.setLoading(true);
  }
}
