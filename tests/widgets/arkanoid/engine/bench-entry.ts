// What the benchmark needs, in one module, so that it is bundled with one copy of the engine.
export { Bot } from '../../../../widgets/arkanoid/engine/bot/bot.js';
export { Game } from '../../../../widgets/arkanoid/engine/game.js';
export { autoplay, parseLevels } from '../../../../widgets/arkanoid/engine/index.js';
export { findFault } from './support.js';
