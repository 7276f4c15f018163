import type { Ball } from './balls.js';
import type { Block } from './block-kinds.js';
import type { Capsule } from './capsules.js';
import type { PrizeName } from './prizes.js';
import type { Shot } from './shots.js';

/** What happened in a step, in order. What is in flight, and where, is read from the game. */
export type GameEvent =
  /** `ballHeld`: it came to rest on the paddle, caught or called back from a trap. */
  | { type: 'ballLaunched' | 'wallHit' | 'paddleHit' | 'ballHeld'; ball: Ball }
  /** `blockHit`: it still stands, and is damaged or revealed unless it is indestructible. */
  | { type: 'blockHit' | 'blockRepaired' | 'blockDestroyed'; block: Block }
  | { type: 'explosion'; x: number; y: number; radius: number }
  | { type: 'prizeCaught'; prize: PrizeName; capsule: Capsule }
  | { type: 'prizeEnded'; prize: PrizeName }
  | { type: 'shotFired'; shot: Shot }
  | { type: 'scoreChanged'; score: number; points: number }
  | { type: 'lifeGained' | 'lifeLost'; lives: number }
  | { type: 'levelCleared' };

export type Emit = (event: GameEvent) => void;
