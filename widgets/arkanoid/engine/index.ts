export type { Block, BlockActions, BlockKind, BlockKinds } from './block-kinds.js';
export { autoplay, type AutoplayOptions, type AutoplayResult } from './bot/autoplay.js';
export { LevelError, type LevelProblem } from './levels/level-error.js';
export type { Level } from './levels/level.js';
export { parseLevels } from './levels/parse-levels.js';
export { SceneLoader } from './levels/scene-loader.js';
export type { PrizeName } from './prizes.js';
