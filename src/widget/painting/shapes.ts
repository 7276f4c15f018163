/** Qt's `QPoint`, as plain data. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Qt's `QRect`, as plain data. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export type PointArguments = [point: Point] | [x: number, y: number];
export type RectArguments = [rect: Rect] | [x: number, y: number, width: number, height: number];
export type EllipseArguments = RectArguments | [center: Point, xRadius: number, yRadius: number];
/** Angles are in sixteenths of a degree, anticlockwise from three o'clock, as in Qt. */
export type ArcArguments = [...RectArguments, startAngle: number, spanAngle: number];

/** Spells points and rectangles out, since Qt takes either them or their numbers. */
export function numbersOf(args: readonly unknown[], count: number): number[] {
  const numbers = args.flatMap((arg) => {
    if (typeof arg !== 'object' || !arg) return arg;
    const { x, y, width, height } = arg as Rect;
    return 'width' in arg ? [x, y, width, height] : [x, y];
  });
  if (numbers.length === count && numbers.every((each) => typeof each === 'number')) return numbers;
  throw new TypeError(
    `Cannot paint with ${JSON.stringify(args)}. Give ${count} numbers, or { x, y } and { x, y, width, height } for them.`,
  );
}

export function ellipseRect(args: EllipseArguments): [number, number, number, number] {
  const [x, y, a, b] = numbersOf(args, 4);
  return args.length === 3 ? [x - a, y - b, 2 * a, 2 * b] : [x, y, a, b];
}

/** The radii of a rounded rectangle's corners. As in Qt, each stops at half its own side. */
export function cornerOf(width: number, height: number, xRadius: number, yRadius: number): Point {
  const within = (radius: number, side: number): number =>
    Math.max(0, Math.min(radius, Math.abs(side) / 2));
  return { x: within(xRadius, width), y: within(yRadius, height) };
}

export function pathThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...(numbersOf([point], 2) as [number, number]));
  return path;
}

/** Part of the ellipse in a rectangle. For a pie it starts from the centre. */
export function arcPath(args: readonly unknown[], isPie = false): Path2D {
  const [x, y, width, height, start, span] = numbersOf(args, 6);
  const [from, to] = [start, start + span].map((angle) => (-angle * Math.PI) / 180 / 16);
  const [centreX, centreY] = [x + width / 2, y + height / 2];
  const path = new Path2D();
  if (isPie) path.moveTo(centreX, centreY);
  path.ellipse(centreX, centreY, Math.abs(width / 2), Math.abs(height / 2), 0, from, to, span > 0);
  return path;
}
