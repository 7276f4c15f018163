import { checkKeyword } from '../../core/check-keyword.js';
import { cornerOf, ellipseRect, numbersOf } from './shapes.js';
import type { EllipseArguments, Point, PointArguments, RectArguments } from './shapes.js';

export type FillRule = 'OddEvenFill' | 'WindingFill';

/** Clockwise radians, as a canvas counts, from Qt's anticlockwise degrees. */
const radians = (degrees: number): number => (-degrees * Math.PI) / 180;

function pointOnEllipse([x, y, width, height]: number[], degrees: number): Point {
  return {
    x: x + (width * (1 + Math.cos(radians(degrees)))) / 2,
    y: y + (height * (1 + Math.sin(radians(degrees)))) / 2,
  };
}

/** Qt's `QPainterPath`: lines and curves to draw as one shape. It starts at (0, 0). */
export class PainterPath {
  readonly #path = new Path2D();
  #fillRule: FillRule = 'OddEvenFill';
  /** Where the present subpath starts, and where it has got to. */
  #start: Point = { x: 0, y: 0 };
  #position = this.#start;
  #isOpen = false;

  constructor(startPoint: Point = { x: 0, y: 0 }) {
    this.moveTo(startPoint);
  }

  get currentPosition(): Point {
    return { ...this.#position };
  }

  get fillRule(): FillRule {
    return this.#fillRule;
  }

  /** At first it is `OddEvenFill`, by which a shape inside another is a hole. */
  setFillRule(rule: FillRule): void {
    this.#fillRule = checkKeyword(rule, 'fill rule', ['OddEvenFill', 'WindingFill']);
  }

  /** Starts another subpath. */
  moveTo(...point: PointArguments): void {
    const [x, y] = numbersOf(point, 2);
    if (this.#isLoop) this.#path.closePath();
    this.#path.moveTo(x, y);
    this.#start = this.#position = { x, y };
    this.#isOpen = false;
  }

  lineTo(...point: PointArguments): void {
    const [x, y] = numbersOf(point, 2);
    this.#path.lineTo(x, y);
    this.#arriveAt({ x, y });
  }

  quadTo(
    ...points: [control: Point, end: Point] | [cx: number, cy: number, x: number, y: number]
  ): void {
    const [cx, cy, x, y] = numbersOf(points, 4);
    this.#path.quadraticCurveTo(cx, cy, x, y);
    this.#arriveAt({ x, y });
  }

  cubicTo(
    ...points:
      | [control1: Point, control2: Point, end: Point]
      | [c1x: number, c1y: number, c2x: number, c2y: number, x: number, y: number]
  ): void {
    const [c1x, c1y, c2x, c2y, x, y] = numbersOf(points, 6);
    this.#path.bezierCurveTo(c1x, c1y, c2x, c2y, x, y);
    this.#arriveAt({ x, y });
  }

  /** Starts another subpath on the ellipse in a rectangle. */
  arcMoveTo(...args: [...RectArguments, angle: number]): void {
    const numbers = numbersOf(args, 5);
    this.moveTo(pointOnEllipse(numbers, numbers[4]));
  }

  /** A line to the arc's start, then the arc. Unlike `drawArc()`, it takes degrees. */
  arcTo(...args: [...RectArguments, startAngle: number, sweepLength: number]): void {
    const numbers = numbersOf(args, 6);
    const [x, y, width, height, start, sweep] = numbers;
    const end = start + Math.max(-360, Math.min(sweep, 360));
    const [centre, radii] = [
      [x + width / 2, y + height / 2] as const,
      [Math.abs(width / 2), Math.abs(height / 2)] as const,
    ];
    this.#path.ellipse(...centre, ...radii, 0, radians(start), radians(end), sweep > 0);
    this.#arriveAt(pointOnEllipse(numbers, end));
  }

  /** A line back to the start of the subpath, where the next one starts too. */
  closeSubpath(): void {
    if (this.#isOpen) this.#path.closePath();
    this.#isOpen = false;
    this.moveTo(this.#start);
  }

  addRect(...rect: RectArguments): void {
    const [x, y, width, height] = numbersOf(rect, 4);
    this.moveTo(x, y);
    this.#path.rect(x, y, width, height);
  }

  addRoundedRect(...args: [...RectArguments, xRadius: number, yRadius: number]): void {
    const [x, y, width, height, xRadius, yRadius] = numbersOf(args, 6);
    const radius = cornerOf(width, height, xRadius, yRadius);
    this.moveTo(x, y + radius.y);
    this.#path.roundRect(x, y, width, height, radius);
    this.moveTo(this.#start);
  }

  /** In a rectangle, or around a centre. It runs clockwise from three o'clock. */
  addEllipse(...args: EllipseArguments): void {
    const rect = ellipseRect(args);
    this.arcMoveTo(...rect, 0);
    this.arcTo(...rect, 0, -360);
    this.closeSubpath();
  }

  /** As in Qt, the polygon stays open until `closeSubpath()`. */
  addPolygon(points: readonly Point[]): void {
    for (const [i, point] of points.entries()) {
      if (i === 0) this.moveTo(point);
      else this.lineTo(point);
    }
  }

  /**
   * The path as it is now, for a canvas.
   * @internal
   */
  toPath2D(): Path2D {
    const path = new Path2D(this.#path);
    if (this.#isLoop) path.closePath();
    return path;
  }

  /** Qt joins the ends of a subpath that has come back to its start. */
  get #isLoop(): boolean {
    const [start, { x, y }] = [this.#start, this.#position];
    return this.#isOpen && Math.hypot(x - start.x, y - start.y) < 1e-9;
  }

  #arriveAt(point: Point): void {
    this.#position = point;
    this.#isOpen = true;
  }
}
