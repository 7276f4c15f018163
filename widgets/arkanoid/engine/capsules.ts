import { clamp } from '../../common/engine/clamp.js';
import type { Block } from './block-kinds.js';
import { FIELD_HEIGHT, FIELD_WIDTH, STEP_SECONDS } from './field.js';
import type { Point } from './flight.js';
import { drawPrize, PRIZE_NAMES, PRIZES, type PrizeName } from './prizes.js';
import type { World } from './world.js';

export const CAPSULE_WIDTH = 40;
export const CAPSULE_HEIGHT = 28;
const CAPSULE_SPEED = 190;

const DROP_CHANCE = 0.2;
/** Chance adds no capsule to this many, so that a chain of blasts does not hide the ball. */
const CROWD = 4;
const RELIEF_PRIZES = PRIZE_NAMES.filter((name) => PRIZES[name].relief);

/** A falling prize. `x` and `y` are its centre. */
export interface Capsule extends Point {
  readonly prize: PrizeName;
}

/** The prizes on their way down. */
export class Capsules {
  readonly all: Capsule[] = [];

  constructor(
    private readonly world: World,
    private readonly award: (prize: PrizeName) => void,
  ) {}

  drop(block: Block, prize: PrizeName): void {
    // A kind of block may be written in plain JavaScript, where any name gets this far.
    if (!PRIZE_NAMES.includes(prize)) {
      throw new RangeError(`Unknown prize "${prize}". Use one of: ${PRIZE_NAMES.join(', ')}.`);
    }
    const { x, y } = this.world.scene.centerOf(block);
    const inside = clamp(x, CAPSULE_WIDTH / 2, FIELD_WIDTH - CAPSULE_WIDTH / 2);
    this.all.push({ prize, x: inside, y });
  }

  dropByChance(block: Block): void {
    const { random } = this.world;
    if (this.all.length < CROWD && random.fraction() < DROP_CHANCE) {
      this.drop(block, drawPrize(random));
    }
  }

  /** Shakes a helpful prize out of a block that still stands, which also shows where it is. */
  dropRelief(): void {
    const { scene, random } = this.world;
    const targets = scene.targets();
    this.drop(targets[random.below(targets.length)], drawPrize(random, RELIEF_PRIZES));
  }

  step(): void {
    for (const capsule of [...this.all]) {
      capsule.y += CAPSULE_SPEED * STEP_SECONDS;
      if (this.#touchesPaddle(capsule)) this.#collect(capsule);
      else if (capsule.y > FIELD_HEIGHT + CAPSULE_HEIGHT / 2) this.#remove(capsule);
    }
  }

  clear(): void {
    this.all.length = 0;
  }

  #touchesPaddle({ x, y }: Capsule): boolean {
    const { paddle } = this.world;
    const isLevel = y + CAPSULE_HEIGHT / 2 >= paddle.top && y - CAPSULE_HEIGHT / 2 <= paddle.bottom;
    return isLevel && Math.abs(x - paddle.x) <= (paddle.width + CAPSULE_WIDTH) / 2;
  }

  #collect(capsule: Capsule): void {
    this.world.emit({ type: 'prizeCaught', prize: capsule.prize, capsule });
    this.#remove(capsule);
    this.award(capsule.prize);
  }

  #remove(capsule: Capsule): void {
    this.all.splice(this.all.indexOf(capsule), 1);
  }
}
