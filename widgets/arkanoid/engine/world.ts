import type { Random } from '../../common/engine/random.js';
import type { Emit } from './events.js';
import type { Paddle } from './paddle.js';
import type { Scene } from './scene.js';

/** What the moving parts of one game share. */
export interface World {
  readonly scene: Scene;
  readonly paddle: Paddle;
  readonly random: Random;
  readonly emit: Emit;
}
