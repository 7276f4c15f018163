import { isBreakable, type Block } from '../block-kinds.js';
import { BALL_RADIUS, STEPS_PER_SECOND } from '../field.js';
import { Scene } from '../scene.js';
import type { Level } from './level.js';
import { SceneLoader } from './scene-loader.js';

/** Longer than a chain of explosives through every cell of the largest grid. */
const SETTLING_SECONDS = 150;

/** Floods the grid from the open row under it, through all but indestructible blocks. */
function blocksInReach({ blocks, grid }: Scene): Block[] {
  const firstRow = grid.top > 2 * BALL_RADIUS ? -1 : 0;
  const reached: Block[] = [];
  const seen = new Set<string>();
  const queue = [[grid.rows, 0]];
  for (const [row, col] of queue) {
    const isInside = row >= firstRow && row <= grid.rows && col >= 0 && col < grid.cols;
    if (!isInside || seen.has(`${row},${col}`)) continue;
    seen.add(`${row},${col}`);
    const block = row >= 0 && row < grid.rows ? blocks[row][col] : null;
    if (block && !isBreakable(block.kind)) continue;
    if (block) reached.push(block);
    queue.push([row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]);
  }
  return reached;
}

/**
 * The blocks that must be broken, but that neither the ball nor a chain of explosions can get to,
 * in reading order. A rocket might, but a level should not depend on one. Throws a `LevelError`
 * for a level that cannot be played at all.
 */
export function findUnreachableBlocks(level: Level, loader = new SceneLoader()): Block[] {
  const ignore = (): void => undefined;
  const scene = new Scene(loader.createBlocks(level), ignore, ignore);
  // Really destroying them lets every kind of block, a subclass's too, show what it takes along.
  for (const block of blocksInReach(scene)) scene.destroy(block);
  for (let step = 0; step < SETTLING_SECONDS * STEPS_PER_SECOND; step++) scene.step();
  return scene.targets();
}
