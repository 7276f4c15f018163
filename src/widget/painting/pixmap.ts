import { checkKeyword } from '../../core/check-keyword.js';
import type { Size } from '../size-policy.js';
import { MAX_SIDE } from './paint-engine.js';
import { Raster, screenRatio } from './raster.js';
import { readPicture } from './read-picture.js';
import { numbersOf, type Rect, type RectArguments } from './shapes.js';

const ASPECT_MODES = [
  'IgnoreAspectRatio',
  'KeepAspectRatio',
  'KeepAspectRatioByExpanding',
] as const;
const TRANSFORMATION_MODES = ['FastTransformation', 'SmoothTransformation'] as const;
const MAX_PIXELS = 64_000_000;

export type AspectRatioMode = (typeof ASPECT_MODES)[number];
export type TransformationMode = (typeof TRANSFORMATION_MODES)[number];

type SizeArguments = [size: Size] | [width: number, height: number];
type ScaleModes = [aspectRatioMode?: AspectRatioMode, transformMode?: TransformationMode];

/** Whole lengths within the limit. As in Qt, a size with no area is 0 by 0. */
function checkSize(args: readonly unknown[]): [width: number, height: number] {
  const [first] = args as (Size | undefined)[];
  const lengths = typeof first === 'object' ? [first.width, first.height] : args;
  if (lengths.length !== 2 || !lengths.every(Number.isFinite)) {
    throw new TypeError(
      `${JSON.stringify(args)} is no size. Give a width and a height, or write await Pixmap.load(url).`,
    );
  }
  const [width, height] = (lengths as number[]).map(Math.trunc);
  if (width <= 0 || height <= 0) return [0, 0];
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS) return [width, height];
  throw new RangeError(
    `A picture of ${width} by ${height} pixels is too large. The limit is ${MAX_SIDE} a side, and ${MAX_PIXELS / 1e6} million in all.`,
  );
}

/**
 * Qt's `QPixmap`, which serves as `QImage` too: a picture that keeps what a `Painter` draws on it.
 * Its size is in CSS pixels. On a dense screen it holds finer ones, so that drawings stay sharp.
 */
export class Pixmap {
  /** Reads a PNG, JPEG, GIF, WebP or BMP image. It rejects with the cause if that fails. */
  static async load(source: string | URL | Blob): Promise<Pixmap> {
    const bitmap = await readPicture(source);
    try {
      const pixmap = new Pixmap(bitmap.width, bitmap.height);
      pixmap.#raster.context.drawImage(bitmap, 0, 0);
      return pixmap;
    } finally {
      bitmap.close();
    }
  }

  static #of(raster: Raster): Pixmap {
    const pixmap = new Pixmap();
    pixmap.#raster = raster;
    return pixmap;
  }

  #raster: Raster;

  /** A transparent picture of this size, a copy of another, or with no arguments a null one. */
  constructor(...args: [] | SizeArguments | [other: Pixmap]) {
    const [first] = args;
    if (first instanceof Pixmap) this.#raster = first.copy().#raster;
    else this.#raster = new Raster(...checkSize(args.length > 0 ? args : [0, 0]));
  }

  get width(): number {
    return this.#raster.width;
  }

  get height(): number {
    return this.#raster.height;
  }

  get size(): Size {
    return { width: this.width, height: this.height };
  }

  get rect(): Rect {
    return { x: 0, y: 0, ...this.size };
  }

  get isNull(): boolean {
    return this.width === 0;
  }

  /**
   * What a `Painter` draws on and from.
   * @internal
   */
  get paintEngine(): Raster {
    return this.#raster;
  }

  /** Replaces every pixel, so `fill('transparent')` erases the picture. */
  fill(color = 'white'): void {
    const { context, canvas } = this.#raster;
    context.fillStyle = this.#raster.resolve(color);
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.fillRect(0, 0, canvas.width, canvas.height);
  }

  /** A copy of the part that lies in the rectangle. With none, or an empty one, it is all. */
  copy(...rect: [] | RectArguments): Pixmap {
    const [x, y, width, height] = numbersOf(rect.length > 0 ? rect : [this.rect], 4).map(
      Math.trunc,
    );
    if (rect.length > 0 && (width <= 0 || height <= 0)) return this.copy();
    const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
    const [right, bottom] = [Math.min(x + width, this.width), Math.min(y + height, this.height)];
    return Pixmap.#of(this.#raster.cropped(left, top, ...checkSize([right - left, bottom - top])));
  }

  /** A copy of another size. As in Qt, it is neither in proportion nor smoothed unless you ask. */
  scaled(...args: [...SizeArguments, ...ScaleModes]): Pixmap {
    const count = typeof args[0] === 'object' ? 1 : 2;
    const [width, height] = checkSize(args.slice(0, count));
    const [aspect = 'IgnoreAspectRatio', mode] = args.slice(count) as ScaleModes;
    checkKeyword(aspect, 'aspect ratio mode', ASPECT_MODES);
    if (aspect === 'IgnoreAspectRatio' || width === 0) return this.#stretched(width, height, mode);
    const fitted = Math.trunc((height * this.width) / this.height);
    return (aspect === 'KeepAspectRatio' ? fitted <= width : fitted >= width)
      ? this.#stretched(Math.max(fitted, 1), height, mode)
      : this.#stretched(width, Math.max((width * this.height) / this.width, 1), mode);
  }

  scaledToWidth(width: number, mode?: TransformationMode): Pixmap {
    const height = Math.round((width * this.height) / this.width);
    return this.#stretched(width, Math.max(height, 1), mode);
  }

  scaledToHeight(height: number, mode?: TransformationMode): Pixmap {
    const width = Math.round((height * this.width) / this.height);
    return this.#stretched(Math.max(width, 1), height, mode);
  }

  /** Stands in for `save()`: a file of `width` by `height` pixels, whatever the screen. */
  async toBlob(type = 'image/png', quality?: number): Promise<Blob> {
    if (this.isNull) throw new Error('A null pixmap has no picture to save.');
    const { canvas } = this.#raster.flattened();
    const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, quality));
    // Asked for a type that it lacks, a browser writes a PNG and says nothing.
    if (blob?.type === type) return blob;
    throw new Error(`Cannot save the picture as "${type}". Use image/png or image/jpeg.`);
  }

  /** A new element that shows the picture as it is now, at its size. Screen readers skip it. */
  toCanvas(): HTMLCanvasElement {
    const { canvas } = this.copy().#raster;
    canvas.ariaHidden = 'true';
    canvas.style.cssText = `width:${this.width}px;height:${this.height}px`;
    return canvas;
  }

  #stretched(
    across: number,
    down: number,
    mode: TransformationMode = 'FastTransformation',
  ): Pixmap {
    checkKeyword(mode, 'transformation mode', TRANSFORMATION_MODES);
    if (this.isNull) return new Pixmap();
    const [width, height] = checkSize([across, down]);
    const smoothing = mode === 'SmoothTransformation' ? 'high' : undefined;
    return Pixmap.#of(this.#raster.stretched(width, height, screenRatio(width, height), smoothing));
  }
}
