/** Browsers refuse a canvas with a longer side. */
export const MAX_SIDE = 16_384;

/** What a `Painter` draws on: a widget's `Surface`, or a pixmap's `Raster`. */
export interface PaintEngine {
  readonly context: CanvasRenderingContext2D;
  /** The canvas's pixels to one CSS pixel. */
  readonly ratio: number;
  /** A CSS colour in a form that a canvas knows, with `var()` and the theme resolved. */
  resolve(color: string): string;
}
