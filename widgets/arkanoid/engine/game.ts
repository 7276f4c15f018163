import { seededRandom } from '../../common/engine/random.js';
import { ActivePrizes } from './active-prizes.js';
import { Balls, type Ball } from './balls.js';
import type { Block } from './block-kinds.js';
import { Capsules, type Capsule } from './capsules.js';
import type { Emit, GameEvent } from './events.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from './field.js';
import type { Level } from './levels/level.js';
import { SceneLoader } from './levels/scene-loader.js';
import { Paddle, PADDLE_WIDTH } from './paddle.js';
import { PRIZES, type PrizeName, type Rewards } from './prizes.js';
import { Scene } from './scene.js';
import { Shots, type Shot } from './shots.js';
import type { World } from './world.js';

export const STARTING_LIVES = 3;
export const BLOCK_POINTS = 25;
/** A helpful capsule falls each time this long passes with no block knocked out. */
export const RELIEF_SECONDS = 8;

/** Units a second. The ball gains speed through a round, and a lost life starts it over. */
const BALL_SPEED = { first: 440, top: 600, gain: 1.6 };

/** What the player does during one step. Keep `launch` and `fire` set until a step has run. */
export interface Input {
  /** -1 for left, 1 for right. While it is not 0, `targetX` is ignored. */
  direction?: number;
  /** Where the paddle's centre should go, for a mouse or a finger. */
  targetX?: number | null;
  launch?: boolean;
  /** May be held: the weapon fires whenever it has reloaded. */
  fire?: boolean;
}

/** `ready`: a round has not begun, and the ball is on the paddle. */
export type GameStatus = 'ready' | 'playing' | 'cleared' | 'lost';

export interface GameOptions {
  seed?: string | number;
  lives?: number;
  /** Needed for a level with kinds of block of its own. */
  loader?: SceneLoader;
}

/** One level in play. The same level, seed and inputs always give the same game. */
export class Game {
  readonly level: Level;
  readonly scene: Scene;
  readonly paddle = new Paddle();
  readonly activePrizes: ActivePrizes;
  /** Multiplies the ball's speed, for a speed setting. Prizes last as long at any pace. */
  pace = 1;

  readonly #balls: Balls;
  readonly #capsules: Capsules;
  readonly #shots: Shots;
  readonly #events: GameEvent[] = [];
  #status: GameStatus = 'ready';
  #score = 0;
  #lives: number;
  #steps = 0;
  #roundSteps = 0;
  #stalledSteps = 0;

  /** Throws a `LevelError` for a level that cannot be played. */
  constructor(level: Level, options: GameOptions = {}) {
    const { seed = 0, lives = STARTING_LIVES, loader = new SceneLoader() } = options;
    const emit: Emit = (event) => {
      this.#events.push(event);
      if (event.type === 'blockDestroyed') this.#blockDestroyed(event.block);
    };
    this.level = level;
    this.#lives = lives;
    this.scene = new Scene(loader.createBlocks(level), emit, (block, prize) =>
      this.#capsules.drop(block, prize),
    );
    const world: World = {
      scene: this.scene,
      paddle: this.paddle,
      emit,
      random: seededRandom(seed),
    };
    this.activePrizes = new ActivePrizes(emit);
    this.#balls = new Balls(world);
    this.#capsules = new Capsules(world, (prize) => this.award(prize));
    this.#shots = new Shots(world);
    this.#balls.serve();
  }

  get status(): GameStatus {
    return this.#status;
  }

  get isOver(): boolean {
    return this.#status === 'cleared' || this.#status === 'lost';
  }

  get score(): number {
    return this.#score;
  }

  /** Counts the one in play. */
  get lives(): number {
    return this.#lives;
  }

  /** Game time so far. */
  get seconds(): number {
    return this.#steps / STEPS_PER_SECOND;
  }

  get balls(): readonly Ball[] {
    return this.#balls.all;
  }

  get capsules(): readonly Capsule[] {
    return this.#capsules.all;
  }

  get shots(): readonly Shot[] {
    return this.#shots.all;
  }

  /** Units a second, the same for every ball. */
  get ballSpeed(): number {
    const { first, top, gain } = BALL_SPEED;
    const speed = Math.min(first + gain * this.#roundSteps * STEP_SECONDS, top);
    return speed * this.activePrizes.traits.speedScale * this.pace;
  }

  /** Plays `STEP_SECONDS` and returns what happened. Does nothing once the game is over. */
  step(input: Input = {}): GameEvent[] {
    if (this.isOver) return [];
    this.#steps++;
    this.#obey(input);
    const { sticky } = this.activePrizes.traits;
    const stalled = this.#stalledSteps > RELIEF_SECONDS * STEPS_PER_SECOND;
    this.#balls.step({ speed: this.ballSpeed, sticky, stalled });
    this.#shots.step();
    this.scene.step();
    if (this.balls.length > 0) this.#capsules.step();

    if (this.scene.blocksLeft === 0) this.#clearLevel();
    else if (this.balls.length === 0) this.#loseLife();
    else this.#passTime();
    return this.#events.splice(0);
  }

  /** Gives a prize's effect, as catching its capsule does. */
  award(prize: PrizeName): void {
    const { traits, reward } = PRIZES[prize];
    if (traits) this.activePrizes.start(prize);
    reward?.(this.#rewards);
  }

  readonly #rewards: Rewards = {
    addPoints: (points) => {
      this.#score += points;
      this.#events.push({ type: 'scoreChanged', score: this.#score, points });
    },
    addLife: () => this.#events.push({ type: 'lifeGained', lives: ++this.#lives }),
    splitBalls: () => {
      this.#status = 'playing';
      this.#balls.split();
    },
  };

  #obey({ direction = 0, targetX = null, launch, fire }: Input): void {
    const { paddleScale, weapon } = this.activePrizes.traits;
    this.paddle.width = PADDLE_WIDTH * paddleScale;
    this.paddle.step(direction, targetX);
    if (launch) {
      this.#status = 'playing';
      this.#balls.launch();
    }
    if (fire && weapon) this.#shots.fire(weapon);
  }

  #passTime(): void {
    const before = this.activePrizes.traits;
    this.activePrizes.step();
    if (this.#status === 'ready') return;
    this.#roundSteps++;
    if (before.sticky && !this.activePrizes.traits.sticky) this.#balls.launch();
    if (this.balls.every((ball) => ball.heldAt !== null)) return;
    const isReliefDue = ++this.#stalledSteps % (RELIEF_SECONDS * STEPS_PER_SECOND) === 0;
    if (isReliefDue) this.#capsules.dropRelief();
  }

  #blockDestroyed(block: Block): void {
    this.#stalledSteps = 0;
    this.#rewards.addPoints(BLOCK_POINTS);
    const placed = this.level.prizes?.[block.row]?.[block.col];
    if (placed) this.#capsules.drop(block, placed);
    else this.#capsules.dropByChance(block);
  }

  #loseLife(): void {
    this.#events.push({ type: 'lifeLost', lives: --this.#lives });
    this.#endRound(this.#lives > 0 ? 'ready' : 'lost');
    if (this.#lives > 0) this.#balls.serve();
  }

  #clearLevel(): void {
    this.#endRound('cleared');
    this.#events.push({ type: 'levelCleared' });
  }

  #endRound(status: GameStatus): void {
    this.#status = status;
    this.#roundSteps = 0;
    this.#stalledSteps = 0;
    this.#capsules.clear();
    this.#shots.clear();
    this.activePrizes.clear();
    this.paddle.width = PADDLE_WIDTH;
  }
}
