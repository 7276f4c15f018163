import { Game, STARTING_LIVES } from './game.js';
import type { Level } from './levels/level.js';
import { SceneLoader } from './levels/scene-loader.js';

/** How things stood when a level began: all that a saved game holds. */
export interface Checkpoint {
  /** Counted from 1. */
  readonly level: number;
  readonly total: number;
  readonly highScore: number;
  readonly lives: number;
}

export interface CampaignOptions {
  /** The highest level's number. The default is 1. */
  levelCount?: number;
  seed?: string | number;
  loader?: SceneLoader;
  /** A saved game with the levels that it has cleared, or just `{ level }` for a new game there. */
  from?: Partial<Checkpoint & { cleared: readonly number[] }>;
}

/** `cleared`: this level is done, and `advance()` starts the next. */
export type CampaignStatus = 'ready' | 'playing' | 'cleared' | 'won' | 'lost';

/**
 * Levels played in order, with scores and lives carried along. The caller hands over each level
 * when it is needed, so it can fetch them one by one. A level that cannot be played throws a
 * `LevelError` and leaves the campaign as it was.
 */
export class Campaign {
  readonly levelCount: number;
  /** Builds the blocks of every level that starts from now on. */
  loader: SceneLoader;
  readonly #seed: string | number;
  #game: Game;
  #checkpoint: Checkpoint;
  #highScore: number;
  #hasClearedLevel: boolean;
  #skippedLast = false;

  /** `level` is the level that `options.from` names, by default the first. */
  constructor(level: Level, options: CampaignOptions = {}) {
    const { levelCount = 1, seed = 0, loader = new SceneLoader(), from = {} } = options;
    const { level: number = 1, total = 0, highScore = 0, lives = STARTING_LIVES } = from;
    this.levelCount = levelCount;
    this.loader = loader;
    this.#seed = seed;
    this.#checkpoint = { level: number, total, highScore, lives };
    this.#game = this.#createGame(level, this.#checkpoint);
    this.#highScore = highScore;
    this.#hasClearedLevel = Boolean(from.cleared?.length);
  }

  /** The level in play: step this. It is a new object whenever a level starts, at the same pace. */
  get game(): Game {
    return this.#game;
  }

  get status(): CampaignStatus {
    const isDone = this.#game.status === 'cleared' || this.#skippedLast;
    return isDone && this.isLastLevel ? 'won' : this.#game.status;
  }

  /** Counted from 1. */
  get level(): number {
    return this.#checkpoint.level;
  }

  get isLastLevel(): boolean {
    return this.level >= this.levelCount;
  }

  /** This level's points. */
  get score(): number {
    return this.#game.score;
  }

  /** The best level score since this game began, this level's included. */
  get highScore(): number {
    return Math.max(this.#highScore, this.score);
  }

  /** The points of all levels so far, this level's included. */
  get total(): number {
    return this.#checkpoint.total + this.score;
  }

  get lives(): number {
    return this.#game.lives;
  }

  /** The start of this level. Pass it as `from` to replay the level. */
  get checkpoint(): Checkpoint {
    return this.#checkpoint;
  }

  /** The start of the next level, with the points and lives so far. */
  get nextCheckpoint(): Checkpoint {
    const { level, total, highScore, lives } = this;
    return { level: level + 1, total, highScore, lives };
  }

  /** Skipping the last level wins, so that takes at least one level cleared. */
  get canSkip(): boolean {
    const isInPlay = this.status === 'ready' || this.status === 'playing';
    return isInPlay && (!this.isLastLevel || this.#hasClearedLevel);
  }

  /** Starts the next level with the points and lives so far. Before `cleared`, this is a skip. */
  advance(next: Level): void {
    if (this.status === 'lost') throw new Error('A lost game cannot go on: restart the level.');
    this.#start(next, this.nextCheckpoint);
  }

  /** Skips the last level, which wins the game. Does nothing unless `canSkip`. */
  skipLastLevel(): void {
    if (this.isLastLevel && this.canSkip) this.#skippedLast = true;
  }

  /** Replays this level with the total and lives it began with. Pass `level` after a reload. */
  restart(level: Level = this.#game.level): void {
    this.#start(level, this.#checkpoint);
  }

  /** Goes to any level. An unfinished one is undone first, as by `restart()`. */
  jumpTo(number: number, level: Level): void {
    const standing = this.#game.status === 'cleared' ? this.nextCheckpoint : this.#checkpoint;
    this.#start(level, { ...standing, level: number });
  }

  #start(level: Level, checkpoint: Checkpoint): void {
    const game = this.#createGame(level, checkpoint);
    game.pace = this.#game.pace;
    this.#highScore = this.highScore;
    this.#hasClearedLevel ||= this.#game.status === 'cleared';
    this.#skippedLast = false;
    this.#checkpoint = { ...checkpoint, highScore: this.#highScore };
    this.#game = game;
  }

  #createGame(level: Level, { level: number, lives }: Checkpoint): Game {
    if (!Number.isInteger(number) || number < 1 || number > this.levelCount) {
      throw new RangeError(`There is no level ${number}: choose from 1 to ${this.levelCount}.`);
    }
    return new Game(level, { seed: `${this.#seed}/${number}`, lives, loader: this.loader });
  }
}
