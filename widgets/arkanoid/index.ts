import { defineWidget } from 'slotkit';
import { ArkanoidGame } from './arkanoid-game.js';

export { ArkanoidGame };
export { SceneLoader } from './engine/levels/scene-loader.js';
export type { Block, BlockActions, BlockKind, BlockKinds } from './engine/block-kinds.js';
export type { Level } from './engine/levels/level.js';
export type { ArkanoidStatus } from './state.js';

defineWidget('arkanoid-game', ArkanoidGame);

declare global {
  interface HTMLElementTagNameMap {
    'arkanoid-game': ArkanoidGame;
  }

  interface GlobalEventHandlersEventMap {
    'arkanoid-level': CustomEvent<{ level: number; name: string }>;
    'arkanoid-end': CustomEvent<{ won: boolean; total: number }>;
    'arkanoid-error': CustomEvent<{ message: string }>;
  }
}
