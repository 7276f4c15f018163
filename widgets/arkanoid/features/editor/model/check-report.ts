import type { Block } from '../../../engine/block-kinds.js';

export interface CheckReport {
  readonly unreachable: readonly Block[];
  readonly bot: 'playing' | 'cleared' | 'lost' | 'gaveUp';
  /** The game time that the bot has played. */
  readonly seconds: number;
  readonly blocksLeft: number;
}
