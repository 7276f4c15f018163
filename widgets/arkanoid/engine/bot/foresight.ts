import { FLATTEST_FLIGHT, type Ball } from '../balls.js';
import { isBreakable, mustBreak, type Block } from '../block-kinds.js';
import { BALL_RADIUS, FIELD_WIDTH } from '../field.js';
import { meetWalls, nearer, reflect, steepen, sweepFrom, type Point } from '../flight.js';
import { PADDLE_TOP } from '../paddle.js';
import type { Scene } from '../scene.js';

/** The y of a ball's centre as it touches the paddle. */
export const LANDING_Y = PADDLE_TOP - BALL_RADIUS;

export interface Landing {
  readonly x: number;
  readonly heading: number;
  /** How far the ball flies until then. */
  readonly distance: number;
}

/** Where a falling ball comes down if only the side walls are in its way. */
export function foreseeLanding(ball: Ball): Landing {
  const { dx, dy } = sweepFrom(ball, ball.heading, 0, 0);
  const distance = Math.max(LANDING_Y - ball.y, 0) / dy;
  // A rebound off a side wall is a straight flight into a mirrored copy of the field.
  const span = FIELD_WIDTH - 2 * BALL_RADIUS;
  const unfolded = (ball.x - BALL_RADIUS + dx * distance) / span;
  const copies = Math.floor(unfolded);
  const isMirrored = copies % 2 !== 0;
  const share = isMirrored ? 1 - (unfolded - copies) : unfolded - copies;
  const heading = isMirrored ? reflect(ball.heading, 0) : ball.heading;
  return { x: BALL_RADIUS + share * span, heading, distance };
}

/** Short strides look at few cells each. */
const STRIDE = 60;
const HORIZON = 4000;
/** Breaking an optional block may open a way, so it is better than breaking nothing. */
const OPTIONAL_COST = HORIZON;

const isVisible = (block: Block): boolean => !block.hidden;

/**
 * How far a ball would fly before it hits a block that must be broken: the less, the better the
 * shot. `Infinity` for a shot that breaks nothing. Hidden blocks are unknown, as to a player.
 */
export function costOfShot(scene: Scene, from: Point, heading: number): number {
  const ball = { ...from };
  let cost = Infinity;
  // Each stride counts for at least 1, so that a ball that is wedged ends the search too.
  for (let flown = 0; flown < HORIZON && ball.y <= LANDING_Y; flown++) {
    const sweep = sweepFrom(ball, heading, STRIDE, BALL_RADIUS);
    const blockContact = scene.meet(sweep, isVisible);
    const contact = nearer(blockContact, meetWalls(sweep, FIELD_WIDTH));
    const distance = contact?.distance ?? STRIDE;
    ball.x += sweep.dx * distance;
    ball.y += sweep.dy * distance;
    flown += distance;
    if (blockContact && contact === blockContact) {
      if (mustBreak(blockContact.block.kind)) return flown;
      if (isBreakable(blockContact.block.kind)) cost = Math.min(cost, OPTIONAL_COST + flown);
    }
    if (contact)
      heading = steepen(reflect(heading, contact.normal), contact.normal, FLATTEST_FLIGHT);
  }
  return cost;
}

/** The x of a visible block that a shot from below would hit and that must be broken. */
export function findExposedTarget({ blocks, grid }: Scene): number | null {
  for (let col = 0; col < grid.cols; col++) {
    const lowest = blocks.findLast((row) => row[col]?.hidden === false)?.[col];
    if (lowest && mustBreak(lowest.kind)) return (col + 0.5) * grid.cellWidth;
  }
  return null;
}
