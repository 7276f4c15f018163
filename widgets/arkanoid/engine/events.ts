import type { Ball } from './balls.js';
import type { Block } from './block-kinds.js';
import type { Capsule } from './capsules.js';
import type { PrizeName } from './prizes.js';
import type { Shot } from './shots.js';

/**
 * What happened in a step, in order. Movement is not reported: read positions from the game.
 * Every ball, capsule and shot that comes or goes is, apart from a new game's first ball.
 */
export type GameEvent =
  | { type: 'ballAdded' | 'ballRemoved' | 'ballLaunched'; ball: Ball }
  /** `ballHeld`: it came to rest on the paddle, caught or called back from a trap. */
  | { type: 'wallHit' | 'paddleHit' | 'ballHeld'; ball: Ball }
  /** `blockHit`: it still stands, and is damaged or revealed unless it is indestructible. */
  | { type: 'blockHit' | 'blockRepaired' | 'blockDestroyed'; block: Block }
  | { type: 'explosion'; x: number; y: number; radius: number }
  /** `capsuleRemoved` also follows every `prizeCaught`. */
  | { type: 'capsuleAdded' | 'capsuleRemoved'; capsule: Capsule }
  | { type: 'prizeCaught'; prize: PrizeName; capsule: Capsule }
  | { type: 'prizeEnded'; prize: PrizeName }
  | { type: 'shotAdded' | 'shotRemoved'; shot: Shot }
  | { type: 'scoreChanged'; score: number; points: number }
  | { type: 'lifeGained' | 'lifeLost'; lives: number }
  | { type: 'levelCleared' | 'gameOver' };

export type Emit = (event: GameEvent) => void;
