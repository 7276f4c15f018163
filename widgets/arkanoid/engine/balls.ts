import type { Block } from './block-kinds.js';
import { BALL_RADIUS, clamp, FIELD_HEIGHT, FIELD_WIDTH, STEP_SECONDS } from './field.js';
import { distanceToBox, leaves, meetWalls, nearer, reflect } from './flight.js';
import { steepen, sweepFrom, toHeading, type Contact, type Point } from './flight.js';
import { paddleRebound } from './paddle.js';
import type { World } from './world.js';

/** `x` and `y` are its centre. */
export interface Ball extends Point {
  readonly id: number;
  /** Degrees from 0 up to 360: 0 is right, 90 is up. */
  heading: number;
  /** Where it rests on the paddle, from -1 at the left end to 1. `null` in flight. */
  heldAt: number | null;
  /** The time since it last left the paddle or knocked a block out. */
  idleSeconds: number;
}

/** What the rules ask of the balls in one step. */
export interface BallRules {
  /** Units a second. */
  readonly speed: number;
  readonly sticky: boolean;
  /** No block has broken for a while, so the rally itself may be a loop. */
  readonly stalled: boolean;
}

export const MAX_BALLS = 8;
/** No ball flies nearer to the horizontal than this many degrees. */
export const FLATTEST_FLIGHT = 14;
/** A ball idle for this long may be in a loop, and rebounds a few degrees off true. */
export const LOOP_SECONDS = 5;
/** A ball idle for this long is trapped, and returns to the paddle. */
export const TRAP_SECONDS = 25;

const LARGEST_NUDGE = 8;
const SPLIT_ANGLES = [-28, 28];
/** A ball wedged in a gap of its own width loses the rest of its step, and nothing else. */
const MAX_REBOUNDS_PER_STEP = 8;

/** The balls in play: how they leave the paddle, fly and rebound. */
export class Balls {
  readonly all: Ball[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Puts a new ball on the paddle. */
  serve(): void {
    const { paddle, random } = this.#world;
    const heading = 90 + (random.below(2) ? 1 : -1) * (10 + 15 * random.fraction());
    this.#add({ x: paddle.x, y: paddle.top - BALL_RADIUS, heading, heldAt: 0 });
  }

  /** Lets go of every ball on the paddle. */
  launch(): void {
    for (const ball of this.all) {
      if (ball.heldAt === null) continue;
      ball.heldAt = null;
      this.#world.emit({ type: 'ballLaunched', ball });
    }
  }

  /** Makes three balls of each, up to `MAX_BALLS`. The new ones fly upwards. */
  split(): void {
    for (const { x, y, heading } of [...this.all]) {
      for (const angle of SPLIT_ANGLES) {
        if (this.all.length === MAX_BALLS) return;
        const upwards = heading > 180 ? 360 - heading : heading;
        this.#add({
          x,
          y,
          heading: steepen(upwards + angle, 90, 2 * FLATTEST_FLIGHT),
          heldAt: null,
        });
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
      ball.idleSeconds += STEP_SECONDS;
      if (this.#landsOnPaddle(ball)) this.#bounceOffPaddle(ball, rules);
      else if (ball.y >= FIELD_HEIGHT - BALL_RADIUS) this.#remove(ball);
      else if (ball.idleSeconds > TRAP_SECONDS) this.#recall(ball);
    }
  }

  #add(start: Omit<Ball, 'id' | 'idleSeconds'>): void {
    const ball = { id: this.#world.nextId(), idleSeconds: 0, ...start };
    this.all.push(ball);
    this.#world.emit({ type: 'ballAdded', ball });
  }

  #remove(ball: Ball): void {
    this.all.splice(this.all.indexOf(ball), 1);
    this.#world.emit({ type: 'ballRemoved', ball });
  }

  /** Flies from contact to contact, so no speed can carry a ball through anything. */
  #fly(ball: Ball, length: number): void {
    for (let rebounds = 0; rebounds < MAX_REBOUNDS_PER_STEP; rebounds++) {
      const sweep = sweepFrom(ball, ball.heading, length, BALL_RADIUS);
      const contact = nearer(this.#world.scene.meet(sweep), meetWalls(sweep, FIELD_WIDTH));
      const distance = contact?.distance ?? length;
      ball.x += sweep.dx * distance;
      ball.y += sweep.dy * distance;
      if (!contact) return;
      length -= distance;
      this.#rebound(ball, contact);
    }
  }

  #rebound(ball: Ball, { normal, block }: Contact & { block?: Block }): void {
    const mirrored = reflect(ball.heading, normal);
    const nudged = ball.idleSeconds > LOOP_SECONDS ? this.#nudge(mirrored) : mirrored;
    ball.heading = steepen(leaves(nudged, normal) ? nudged : mirrored, normal, FLATTEST_FLIGHT);
    if (block) this.#world.scene.hit(block);
    else this.#world.emit({ type: 'wallHit', ball });
    if (block?.hitsLeft === 0) ball.idleSeconds = 0;
  }

  #nudge(heading: number): number {
    return toHeading(heading + (2 * this.#world.random.fraction() - 1) * LARGEST_NUDGE);
  }

  /**
   * The paddle acts only on a falling ball and always sends it up, so a ball cannot stick in its
   * side. It needs no sweep: it is far thicker than any ball flies in a step.
   */
  #landsOnPaddle(ball: Ball): boolean {
    const { paddle } = this.#world;
    const canLand = ball.heading > 180 && ball.y <= paddle.bottom;
    return canLand && distanceToBox(ball, paddle) <= BALL_RADIUS;
  }

  #bounceOffPaddle(ball: Ball, { sticky, stalled }: BallRules): void {
    const { paddle, emit } = this.#world;
    const offset = (ball.x - paddle.x) / paddle.reach;
    ball.heading = paddleRebound(stalled ? this.#nudge(ball.heading) : ball.heading, offset);
    ball.idleSeconds = 0;
    if (sticky) this.#hold(ball, offset);
    else emit({ type: 'paddleHit', ball });
  }

  #recall(ball: Ball): void {
    ball.heading = this.#nudge(ball.x < FIELD_WIDTH / 2 ? 70 : 110);
    ball.idleSeconds = 0;
    this.#hold(ball, 0);
  }

  #hold(ball: Ball, offset: number): void {
    ball.heldAt = offset;
    this.#carry(ball, offset);
    this.#world.emit({ type: 'ballHeld', ball });
  }

  #carry(ball: Ball, offset: number): void {
    const { paddle } = this.#world;
    ball.x = clamp(paddle.x + offset * paddle.reach, BALL_RADIUS, FIELD_WIDTH - BALL_RADIUS);
    ball.y = paddle.top - BALL_RADIUS;
  }
}
