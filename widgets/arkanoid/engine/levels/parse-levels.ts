import { LBreakoutLoader } from './lbreakout-loader.js';
import { isLBreakoutSet } from './level-file.js';
import type { Level } from './level.js';
import { SceneLoader } from './scene-loader.js';

/**
 * Reads a CSV level or an LBreakout set, as text or as the file's bytes. Pass a `loader` to accept
 * its kinds of block. Throws a `LevelError` that gives the cause and the place.
 */
export function parseLevels(input: string | Uint8Array, loader?: SceneLoader): Level[] {
  if (isLBreakoutSet(input)) return new LBreakoutLoader().parse(input);
  // `files.map(parseLevels)` passes an index here.
  return (loader instanceof SceneLoader ? loader : new SceneLoader()).parse(input);
}
