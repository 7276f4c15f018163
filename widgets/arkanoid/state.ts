// What the controllers' signals carry to the views.
import type { Level } from './engine/levels/level.js';

/** `ready`: the ball is on the paddle. `loading` also covers the moment between two levels. */
export type ArkanoidStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost';

/** The numbers on the status panel. */
export interface Standing {
  readonly score: number;
  readonly highScore: number;
  readonly total: number;
  readonly lives: number;
  readonly level: number;
}

/** A level as it is presented to the player. */
export interface LevelCard {
  readonly level: Level;
  readonly number: number;
  readonly count: number;
  /** The URL of the level's own picture, which may turn out to be missing. */
  readonly background: string | null;
}

export interface Ending {
  readonly won: boolean;
  readonly total: number;
}
