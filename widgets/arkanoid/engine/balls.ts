import { clamp } from '../../common/engine/clamp.js';
import type { Block } from './block-kinds.js';
import { BALL_RADIUS, FIELD_HEIGHT, FIELD_WIDTH, STEP_SECONDS } from './field.js';
import { distanceToBox, leaves, meetBox, meetWalls, nearer, reflect } from './flight.js';
import { steepen, sweepFrom, toHeading, type Box, type Contact, type Point } from './flight.js';
import { paddleRebound } from './paddle.js';
import type { World } from './world.js';

/** `x` and `y` are its centre. */
export interface Ball extends Point {
  /** Degrees from 0 up to 360: 0 is right, 90 is up. */
  heading: number;
  /** Where it rests on the paddle, from -1 at the left end to 1. `null` in flight. */
  heldAt: number | null;
  /** What it has done since it last left the paddle or knocked a block out. */
  idle: { distance: number; blockRebounds: number };
}

/** What the rules ask of the balls in one step. */
export interface BallRules {
  /** Units a second. */
  readonly speed: number;
  readonly sticky: boolean;
  /** No block has broken for a while, so the rally itself may be a loop. */
  readonly stalled: boolean;
}

const MAX_BALLS = 8;
/** No ball flies nearer to the horizontal than this many degrees. */
export const FLATTEST_FLIGHT = 17;
/** After this many idle rebounds off blocks a ball may be in a loop, so it is nudged out of it. */
export const LOOP_REBOUNDS = 6;
/** A ball that flies this far while idle is trapped, and returns to the paddle. */
const TRAP_DISTANCE = 15 * FIELD_HEIGHT;

/** The most that a nudge turns a ball, in degrees. */
const NUDGE = { block: 8, paddle: 3 };
const SPLIT_ANGLES = [-28, 28];
const FLATTEST_SPLIT = 30;
/** A ball wedged in a gap of its own width loses the rest of its step, and nothing else. */
const MAX_REBOUNDS_PER_STEP = 8;
const ROUNDING = 1e-6;

const freshIdle = (): Ball['idle'] => ({ distance: 0, blockRebounds: 0 });

/** The paddle acts only on a falling ball and always sends it up, so none can stick in its side. */
function canLand(ball: Ball, paddle: Box): boolean {
  return ball.heading > 180 && ball.y <= paddle.bottom;
}

/** The balls in play: how they leave the paddle, fly and rebound. */
export class Balls {
  readonly all: Ball[] = [];

  constructor(private readonly world: World) {}

  /** Puts a new ball on the paddle. */
  serve(): void {
    const { paddle } = this.world;
    this.#add(paddle.x, paddle.top - BALL_RADIUS, this.#serveHeading(), 0);
  }

  /** Lets go of every ball on the paddle. */
  launch(): void {
    for (const ball of this.all) {
      if (ball.heldAt === null) continue;
      ball.heldAt = null;
      this.world.emit({ type: 'ballLaunched', ball });
    }
  }

  /** Makes three balls of each, up to `MAX_BALLS`. The new ones fly upwards. */
  split(): void {
    for (const { x, y, heading } of [...this.all]) {
      for (const angle of SPLIT_ANGLES) {
        if (this.all.length === MAX_BALLS) return;
        const upwards = heading > 180 ? 360 - heading : heading;
        this.#add(x, y, steepen(upwards + angle, 90, FLATTEST_SPLIT), null);
      }
    }
  }

  step(rules: BallRules): void {
    for (const ball of [...this.all]) {
      if (ball.heldAt !== null) {
        this.#carry(ball, ball.heldAt);
        continue;
      }
      this.#fly(ball, rules.speed * STEP_SECONDS);
      if (this.#landsOnPaddle(ball)) this.#bounceOffPaddle(ball, rules);
      else if (ball.y >= FIELD_HEIGHT - BALL_RADIUS) this.all.splice(this.all.indexOf(ball), 1);
      else if (ball.idle.distance > TRAP_DISTANCE) this.#recall(ball);
    }
  }

  #serveHeading(): number {
    const { random } = this.world;
    return 90 + (random.below(2) ? 1 : -1) * (10 + 15 * random.fraction());
  }

  #add(x: number, y: number, heading: number, heldAt: number | null): void {
    this.all.push({ x, y, heading, heldAt, idle: freshIdle() });
  }

  /** Flies from contact to contact, so no speed can carry a ball through anything. */
  #fly(ball: Ball, length: number): void {
    const { scene, paddle } = this.world;
    ball.idle.distance += length;
    for (let rebounds = 0; rebounds < MAX_REBOUNDS_PER_STEP; rebounds++) {
      const sweep = sweepFrom(ball, ball.heading, length, BALL_RADIUS);
      const landing = canLand(ball, paddle) ? meetBox(sweep, paddle) : null;
      const contact = nearer(nearer(scene.meet(sweep), meetWalls(sweep, FIELD_WIDTH)), landing);
      const distance = contact?.distance ?? length;
      ball.x += sweep.dx * distance;
      ball.y += sweep.dy * distance;
      if (!contact || contact === landing) return;
      length -= distance;
      this.#rebound(ball, contact);
    }
  }

  #rebound(ball: Ball, { normal, block }: Contact & { block?: Block }): void {
    const mirrored = reflect(ball.heading, normal);
    const mayLoop = block && ++ball.idle.blockRebounds > LOOP_REBOUNDS;
    const nudged = mayLoop ? this.#nudge(mirrored, NUDGE.block) : mirrored;
    ball.heading = steepen(leaves(nudged, normal) ? nudged : mirrored, normal, FLATTEST_FLIGHT);
    if (block) this.world.scene.hit(block);
    else this.world.emit({ type: 'wallHit', ball });
    if (block?.hitsLeft === 0) ball.idle = freshIdle();
  }

  #nudge(heading: number, most: number): number {
    return toHeading(heading + (2 * this.world.random.fraction() - 1) * most);
  }

  /** True after a flight that ended at the paddle, and when the paddle has moved into the ball. */
  #landsOnPaddle(ball: Ball): boolean {
    const { paddle } = this.world;
    return canLand(ball, paddle) && distanceToBox(ball, paddle) <= BALL_RADIUS + ROUNDING;
  }

  #bounceOffPaddle(ball: Ball, { sticky, stalled }: BallRules): void {
    const { paddle, emit } = this.world;
    const offset = (ball.x - paddle.x) / paddle.reach;
    ball.heading = paddleRebound(
      stalled ? this.#nudge(ball.heading, NUDGE.paddle) : ball.heading,
      offset,
    );
    ball.idle = freshIdle();
    if (sticky) this.#hold(ball, offset);
    else emit({ type: 'paddleHit', ball });
  }

  #recall(ball: Ball): void {
    ball.heading = this.#serveHeading();
    ball.idle = freshIdle();
    this.#hold(ball, 0);
  }

  #hold(ball: Ball, offset: number): void {
    ball.heldAt = offset;
    this.#carry(ball, offset);
    this.world.emit({ type: 'ballHeld', ball });
  }

  #carry(ball: Ball, offset: number): void {
    const { paddle } = this.world;
    ball.x = clamp(paddle.x + offset * paddle.reach, BALL_RADIUS, FIELD_WIDTH - BALL_RADIUS);
    ball.y = paddle.top - BALL_RADIUS;
  }
}
