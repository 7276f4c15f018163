// The world is measured from its bottom left corner, and y points up.
export const WORLD = { width: 400, height: 220 };
export const WALL = { x: 150, y: 0, width: 24, height: 70 };
export const PIVOT = { x: 20, y: 12 };
export const BARREL = 28;
export const TARGET_RADIUS = 14;
const GRAVITY = 20;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a ball is, some time after it has left the barrel. */
export function ballAt(angle: number, power: number, time: number): Point {
  const radians = (angle * Math.PI) / 180;
  const distance = BARREL + power * time;
  return {
    x: PIVOT.x + distance * Math.cos(radians),
    y: PIVOT.y + distance * Math.sin(radians) - (GRAVITY * time ** 2) / 2,
  };
}

export function judge(
  { x, y }: Point,
  target: Point,
): 'flying' | 'hit' | 'missed' {
  if (Math.hypot(x - target.x, y - target.y) <= TARGET_RADIUS) return 'hit';
  const isInWall =
    x >= WALL.x && x <= WALL.x + WALL.width && y <= WALL.height;
  return isInWall || y < 0 || x > WORLD.width ? 'missed' : 'flying';
}

/** A place behind the wall, from a source of numbers from 0 to 1. */
export function placeTarget(random: () => number): Point {
  return { x: 230 + 150 * random(), y: 20 + 110 * random() };
}
