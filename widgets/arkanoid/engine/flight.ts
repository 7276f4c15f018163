/**
 * The geometry of flight and collision. It knows no rule of the game.
 *
 * A heading is in degrees, from 0 up to 360, counter-clockwise as in Qt: 0 is right, 90 is up.
 */

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A circle about to move `length` units along the unit vector `dx`, `dy`. */
export interface Sweep extends Readonly<Point> {
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
  readonly radius: number;
}

/** Where a sweep first touches something. */
export interface Contact {
  /** How far the circle gets. */
  readonly distance: number;
  /** The heading that points straight out of the surface. */
  readonly normal: number;
}

const RADIANS = Math.PI / 180;

/** Brings any angle into the range of a heading. */
export function toHeading(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

export function headingOf(dx: number, dy: number): number {
  return toHeading(Math.atan2(-dy, dx) / RADIANS);
}

export function sweepFrom({ x, y }: Point, heading: number, length: number, radius: number): Sweep {
  const angle = heading * RADIANS;
  return { x, y, dx: Math.cos(angle), dy: -Math.sin(angle), length, radius };
}

/** The smallest box that holds the whole sweep. */
export function boundsOf({ x, y, dx, dy, length, radius }: Sweep): Box {
  return {
    left: x + Math.min(dx * length, 0) - radius,
    top: y + Math.min(dy * length, 0) - radius,
    right: x + Math.max(dx * length, 0) + radius,
    bottom: y + Math.max(dy * length, 0) + radius,
  };
}

/** The heading after a mirror rebound: out at the angle that it came in. */
export function reflect(heading: number, normal: number): number {
  return toHeading(2 * normal + 180 - heading);
}

/** Whether a heading leads away from a surface. */
export function leaves(heading: number, normal: number): boolean {
  return Math.cos((heading - normal) * RADIANS) > 0;
}

/** Turns a heading to at least `margin` degrees off the horizontal, still leaving the surface. */
export function steepen(heading: number, normal: number, margin: number): number {
  const horizontal = Math.round(heading / 180) * 180;
  if (Math.abs(heading - horizontal) >= margin) return heading;
  const turn = heading < horizontal ? -margin : margin;
  return toHeading(leaves(horizontal + turn, normal) ? horizontal + turn : horizontal - turn);
}

/** 0 for a point inside the box. */
export function distanceToBox({ x, y }: Point, box: Box): number {
  const across = Math.max(box.left - x, 0, x - box.right);
  const down = Math.max(box.top - y, 0, y - box.bottom);
  return Math.sqrt(across * across + down * down);
}

/** The nearer of two contacts. A tie goes to the first, so a seam between blocks counts once. */
export function nearer<A extends Contact, B extends Contact>(
  first: A | null,
  second: B | null,
): A | B | null {
  return second && (!first || second.distance < first.distance) ? second : first;
}

/** A contact with a straight edge that is `gap` away and comes `closing` nearer per unit flown. */
function meetEdge(sweep: Sweep, gap: number, closing: number, normal: number): Contact | null {
  if (closing <= 0 || gap - sweep.radius > sweep.length * closing) return null;
  return { distance: Math.max(gap - sweep.radius, 0) / closing, normal };
}

/** The first contact with the left, right or top wall of a field. Its bottom is open. */
export function meetWalls(sweep: Sweep, width: number): Contact | null {
  const { x, y, dx, dy } = sweep;
  const side = dx < 0 ? meetEdge(sweep, x, -dx, 0) : meetEdge(sweep, width - x, dx, 180);
  return nearer(side, meetEdge(sweep, y, -dy, 270));
}

function meetFace(
  sweep: Sweep,
  box: Box,
  gap: number,
  closing: number,
  normal: number,
): Contact | null {
  const contact = gap >= 0 ? meetEdge(sweep, gap, closing, normal) : null;
  if (!contact) return null;
  const x = sweep.x + sweep.dx * contact.distance;
  const y = sweep.y + sweep.dy * contact.distance;
  const isSide = normal % 180 === 0;
  const onFace = isSide ? y >= box.top && y <= box.bottom : x >= box.left && x <= box.right;
  return onFace ? contact : null;
}

/** A path that cuts a corner by less than this misses it; otherwise rounding would decide. */
const GRAZE = 1e-9;

function meetCorner(sweep: Sweep, cornerX: number, cornerY: number): Contact | null {
  const { dx, dy, radius } = sweep;
  const x = sweep.x - cornerX;
  const y = sweep.y - cornerY;
  const ahead = -(x * dx + y * dy);
  const aside = x * dy - y * dx;
  if (ahead <= 0 || Math.abs(aside) >= radius - GRAZE) return null;
  const distance = Math.max(ahead - Math.sqrt(radius * radius - aside * aside), 0);
  if (distance > sweep.length) return null;
  return { distance, normal: headingOf(x + dx * distance, y + dy * distance) };
}

/** The first contact with a box, on a face or a corner. A circle that is leaving it has none. */
export function meetBox(sweep: Sweep, box: Box): Contact | null {
  const { x, y, dx, dy } = sweep;
  const { left, top, right, bottom } = box;
  const face =
    (dx > 0 ? meetFace(sweep, box, left - x, dx, 180) : meetFace(sweep, box, x - right, -dx, 0)) ??
    (dy > 0 ? meetFace(sweep, box, top - y, dy, 90) : meetFace(sweep, box, y - bottom, -dy, 270));
  return (
    face ??
    nearer(
      nearer(meetCorner(sweep, left, top), meetCorner(sweep, right, top)),
      nearer(meetCorner(sweep, left, bottom), meetCorner(sweep, right, bottom)),
    )
  );
}
