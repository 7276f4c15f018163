import { channelsOf, hexOf } from './color.js';
import { checkColor } from './css-color.js';
import type { PaintEngine } from './paint-engine.js';
import { numbersOf, type Point, type PointArguments } from './shapes.js';

type Stop = [position: number, color: string];

const FADE_STEPS = 16;

/**
 * The stops that lead from one stop to the next. Qt weighs colours by their opacity and a canvas
 * does not, so that a fade to `transparent` would pass through grey. Such a fade goes in steps.
 */
function stopsBetween([start, first]: Stop, [end, second]: Stop): Stop[] {
  const [from, to] = [first, second].map(channelsOf);
  if (from[3] === to[3]) return [];
  return Array.from({ length: FADE_STEPS + 1 }, (_, step) => {
    const along = step / FADE_STEPS;
    const alpha = from[3] * (1 - along) + to[3] * along;
    const share = alpha > 0 ? (to[3] * along) / alpha : 1 - along;
    const mix = (i: number): number => from[i] * (1 - share) + to[i] * share;
    return [start * (1 - along) + end * along, hexOf([mix(0), mix(1), mix(2), alpha])];
  });
}

/** Qt's `QGradient`, a brush. Its points are in the painter's coordinates at the time of drawing. */
export abstract class Gradient {
  readonly #stops = new Map<number, string>();

  /** From 0 at the start to 1 at the end, in any order. With no stops it goes from black to white. */
  setColorAt(position: number, color: string): void {
    if (!(position >= 0 && position <= 1)) {
      throw new RangeError(`${position} is no position in a gradient. Give a number from 0 to 1.`);
    }
    this.#stops.set(position, checkColor(color));
  }

  /**
   * The gradient as it is now, for a canvas.
   * @internal
   */
  fillStyle(engine: PaintEngine): CanvasGradient {
    const stops = [...this.#stops]
      .sort(([a], [b]) => a - b)
      .map(([position, color]): Stop => [position, hexOf(channelsOf(engine.resolve(color)))]);
    if (stops.length === 0) stops.push([0, '#000000'], [1, '#ffffff']);
    const gradient = this.create(engine.context);
    for (const [i, stop] of stops.entries()) {
      const leadUp = i > 0 ? stopsBetween(stops[i - 1], stop) : [];
      for (const each of [...leadUp, stop]) gradient.addColorStop(...each);
    }
    return gradient;
  }

  /** @internal */
  protected abstract create(context: CanvasRenderingContext2D): CanvasGradient;
}

/** Qt's `QLinearGradient`: the colours change along the line between two points. */
export class LinearGradient extends Gradient {
  readonly #line: number[];

  constructor(
    ...ends: [start: Point, finalStop: Point] | [x1: number, y1: number, x2: number, y2: number]
  ) {
    super();
    this.#line = numbersOf(ends, 4);
  }

  /** @internal */
  protected override create(context: CanvasRenderingContext2D): CanvasGradient {
    const [x1, y1, x2, y2] = this.#line;
    return context.createLinearGradient(x1, y1, x2, y2);
  }
}

/** Qt's `QRadialGradient`: from the focal point, by default the centre, out to a circle. */
export class RadialGradient extends Gradient {
  readonly #numbers: number[];

  constructor(
    ...args:
      | [...center: PointArguments, radius: number]
      | [center: Point, radius: number, focalPoint: Point]
      | [cx: number, cy: number, radius: number, fx: number, fy: number]
  ) {
    super();
    const hasFocalPoint = args.length > (typeof args[0] === 'object' ? 2 : 3);
    this.#numbers = numbersOf(args, hasFocalPoint ? 5 : 3);
  }

  /** @internal */
  protected override create(context: CanvasRenderingContext2D): CanvasGradient {
    const [x, y, radius, focalX = x, focalY = y] = this.#numbers;
    // As in Qt, a focal point outside the circle moves to just inside it.
    const reach = Math.min(1, (0.999 * radius) / Math.hypot(focalX - x, focalY - y) || 0);
    const focus = [x + (focalX - x) * reach, y + (focalY - y) * reach] as const;
    return context.createRadialGradient(...focus, 0, x, y, radius);
  }
}
