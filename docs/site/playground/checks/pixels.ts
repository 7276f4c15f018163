// Reads what a widget has painted.
import type { Widget } from 'slotkit';
import type { Point } from './input.js';

/** Each part is 0 to 255. */
export type ColourTest = (red: number, green: number, blue: number) => boolean;

/** Looks at the widget's own picture, and not at those of its children. */
export function pixelsOf(widget: Widget, matches: ColourTest): Point[] {
  const canvas = [...widget.querySelectorAll('canvas')].find(
    (canvas) => canvas.closest('.sk-widget') === widget,
  );
  if (!canvas?.width || !canvas.height) return [];
  const { width, height } = canvas;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { data } = context.getImageData(0, 0, width, height);
  const [inner, outer] = [canvas.getBoundingClientRect(), widget.getBoundingClientRect()];
  const found: Point[] = [];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] < 64 || !matches(data[i], data[i + 1], data[i + 2])) continue;
    found.push({
      x: inner.x - outer.x + (((i / 4) % width) * inner.width) / width,
      y: inner.y - outer.y + (Math.floor(i / 4 / width) * inner.height) / height,
    });
  }
  return found;
}
