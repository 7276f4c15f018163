import { clamp } from '../../common/engine/clamp.js';
import { BALL_RADIUS, FIELD_HEIGHT, FIELD_WIDTH, STEP_SECONDS } from './field.js';
import { toHeading, type Box } from './flight.js';

export const PADDLE_WIDTH = 120;
export const PADDLE_HEIGHT = 18;
export const PADDLE_TOP = FIELD_HEIGHT - 50;

/** Keys start slowly, for fine aim, and reach full speed in about a seventh of a second. */
const KEY_SPEED = { first: 300, top: 900, gain: 4200 };
/** Quick enough to feel fixed to the pointer, yet it cannot hop over a ball or a capsule. */
const POINTER_SPEED = 6000;

/** A rebound is this many degrees off the vertical: never straight up, never a crawl. */
const TILT = { least: 4, most: 62 };
/** The share of each half of the paddle that is a plain mirror. */
const MIRROR_ZONE = 0.15;

/**
 * The heading off the paddle, for a ball that lands at `offset`: -1 is the left end, 1 the right.
 * The middle mirrors the ball, and towards an end the paddle steers it more and more that way.
 */
export function paddleRebound(heading: number, offset: number): number {
  const mirrored = toHeading(heading - 90) - 180;
  const steering = clamp((Math.abs(offset) - MIRROR_ZONE) / (1 - MIRROR_ZONE), 0, 1);
  const tilt = mirrored * (1 - steering) + Math.sign(offset) * TILT.most * steering;
  return 90 - (tilt < 0 ? -1 : 1) * clamp(Math.abs(tilt), TILT.least, TILT.most);
}

export class Paddle implements Box {
  /** Its centre. */
  x = FIELD_WIDTH / 2;
  width = PADDLE_WIDTH;
  readonly top = PADDLE_TOP;
  readonly bottom = PADDLE_TOP + PADDLE_HEIGHT;
  #keyVelocity = 0;

  get left(): number {
    return this.x - this.width / 2;
  }

  get right(): number {
    return this.x + this.width / 2;
  }

  /** How far from its centre the paddle can still touch a ball's centre. */
  get reach(): number {
    return this.width / 2 + BALL_RADIUS;
  }

  /** Moves for one step. A direction wins over a target. */
  step(direction: number, targetX: number | null): void {
    this.#keyVelocity = this.#accelerate(Math.sign(direction));
    let shift = this.#keyVelocity * STEP_SECONDS;
    if (shift === 0 && targetX !== null && !Number.isNaN(targetX)) {
      shift = clamp(targetX - this.x, -POINTER_SPEED * STEP_SECONDS, POINTER_SPEED * STEP_SECONDS);
    }
    this.x = clamp(this.x + shift, this.width / 2, FIELD_WIDTH - this.width / 2);
  }

  #accelerate(sign: number): number {
    if (!sign) return 0;
    const speed = this.#keyVelocity * sign + KEY_SPEED.gain * STEP_SECONDS;
    return sign * clamp(speed, KEY_SPEED.first, KEY_SPEED.top);
  }
}
