import { STEPS_PER_SECOND } from '../field.js';
import { Game } from '../game.js';
import type { Level } from '../levels/level.js';
import type { SceneLoader } from '../levels/scene-loader.js';
import { Bot } from './bot.js';

export interface AutoplayOptions {
  seed?: string | number;
  /** The game time after which the bot gives up. The default is 15 minutes. */
  maxSeconds?: number;
  /** Needed for a level with kinds of block of its own. */
  loader?: SceneLoader;
}

export interface AutoplayResult {
  cleared: boolean;
  /** The game time played. */
  seconds: number;
  score: number;
}

/**
 * `autoplay`, a second of game time at a go, so that a page can paint in between. It yields the
 * game as it stands, and returns the same result.
 */
export function* autoplayInSlices(
  level: Level,
  { seed = 0, maxSeconds = 900, loader }: AutoplayOptions = {},
): Generator<Game, AutoplayResult> {
  if (!(maxSeconds >= 0))
    throw new RangeError(`maxSeconds is ${maxSeconds}: it must be 0 or more.`);
  const game = new Game(level, { seed, loader });
  const bot = new Bot(seed);
  for (let step = 1; step <= maxSeconds * STEPS_PER_SECOND && !game.isOver; step++) {
    game.step(bot.decide(game));
    if (step % STEPS_PER_SECOND === 0) yield game;
  }
  return { cleared: game.status === 'cleared', seconds: game.seconds, score: game.score };
}

/**
 * Lets a bot play a level, with a player's rules, lives and inputs. One seed gives one result.
 * Throws a `LevelError` for a level that cannot be played.
 */
export function autoplay(level: Level, options?: AutoplayOptions): AutoplayResult {
  const slices = autoplayInSlices(level, options ?? {});
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  return slice.value;
}
