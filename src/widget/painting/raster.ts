import { htmlNode } from '../dom.js';
import { pageColor } from './css-color.js';
import { MAX_SIDE, type PaintEngine } from './paint-engine.js';

/** A large picture does without finer pixels rather than take more than these. */
const MAX_FINE_PIXELS = 4096 * 4096;
const MAX_RATIO = 4;

function blankContext(width: number, height: number): CanvasRenderingContext2D {
  return htmlNode('canvas', { width, height }).getContext('2d') as CanvasRenderingContext2D;
}

/** The ratio that this screen needs. It is whole, so that a picture's own pixels stay exact. */
export function screenRatio(width: number, height: number): number {
  const room = Math.min(
    Math.sqrt(MAX_FINE_PIXELS / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
  return Math.max(1, Math.min(Math.ceil(devicePixelRatio), Math.floor(room), MAX_RATIO));
}

/** The pixels of a `Pixmap`. Each is a square of `ratio` by `ratio` pixels on the canvas. */
export class Raster implements PaintEngine {
  readonly width: number;
  readonly height: number;
  context: CanvasRenderingContext2D;
  ratio: number;

  constructor(width: number, height: number, ratio = 1) {
    this.width = width;
    this.height = height;
    this.ratio = ratio;
    this.context = blankContext(width * ratio, height * ratio);
  }

  get canvas(): HTMLCanvasElement {
    return this.context.canvas;
  }

  resolve(color: string): string {
    return pageColor(color);
  }

  /** Gives what is painted from now on all of the screen's pixels. */
  refine(): void {
    const ratio = screenRatio(this.width, this.height);
    if (ratio <= this.ratio) return;
    this.context = this.stretched(this.width, this.height, ratio).context;
    this.ratio = ratio;
  }

  cropped(x: number, y: number, width: number, height: number): Raster {
    const { ratio } = this;
    const part = new Raster(width, height, ratio);
    if (width * height > 0) part.context.drawImage(this.canvas, -x * ratio, -y * ratio);
    return part;
  }

  stretched(width: number, height: number, ratio: number, smoothing?: 'low' | 'high'): Raster {
    const result = new Raster(width, height, ratio);
    const { context } = result;
    context.imageSmoothingEnabled = smoothing !== undefined;
    context.imageSmoothingQuality = smoothing ?? 'low';
    if (width * height > 0) context.drawImage(this.canvas, 0, 0, width * ratio, height * ratio);
    return result;
  }

  /** The picture at a ratio of 1. By way of 2, each square is averaged and none of its neighbours. */
  flattened(): Raster {
    const { width, height, ratio } = this;
    if (ratio === 1) return this;
    return this.stretched(width, height, ratio > 2 ? 2 : 1, 'low').flattened();
  }
}
