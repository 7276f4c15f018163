import { checkKeyword } from '../../core/check-keyword.js';
import type { WidgetFont } from '../font.js';
import { isPainting } from '../paint-queue.js';
import type { Widget } from '../widget.js';
import { applyPen, completePen, type Pen } from './pen.js';
import { arcPath, numbersOf, pathThrough } from './shapes.js';
import type { ArcArguments, Point, PointArguments, Rect, RectArguments } from './shapes.js';
import { Surface } from './surface.js';
import { cssFont, paintText, paintTextIn, type TextAlignment } from './text-painting.js';

const FULL_TURN = 360 * 16;

/** What `save()` keeps. */
interface State {
  pen: Required<Pen> | null;
  brush: string | null;
  font: WidgetFont;
  opacity: number;
  isAntialiased: boolean;
  transform: DOMMatrix;
}

/**
 * Qt's `QPainter`. Make one in `paintEvent()`, which starts with an empty picture. Lengths are CSS
 * pixels from the widget's top left corner. The pen draws outlines and text, and the brush fills.
 */
export class Painter {
  readonly #widget: Widget;
  readonly #surface: Surface;
  readonly #saved: State[] = [];
  #state: State = {
    pen: null,
    brush: null,
    font: {},
    opacity: 1,
    isAntialiased: false,
    transform: new DOMMatrix(),
  };

  constructor(widget: Widget) {
    if (!isPainting() || !(widget as Widget | undefined)?.isConnected) {
      throw new Error('Write new Painter(this) in paintEvent(), and call update() to ask for one.');
    }
    this.#widget = widget;
    this.#surface = Surface.of(widget);
    this.setPen({});
  }

  /** The widget's rectangle, which is Qt's `rect()` too. */
  get viewport(): Rect {
    return { x: 0, y: 0, width: this.#widget.offsetWidth, height: this.#widget.offsetHeight };
  }

  /** Nothing needs it, since every call draws at once. */
  end(): void {}

  // State

  /** A CSS colour, a whole pen, or `NoPen`. */
  setPen(pen: string | Pen): void {
    const whole = completePen(typeof pen === 'string' ? { color: pen } : pen);
    this.#state.pen =
      pen === 'NoPen' ? null : { ...whole, color: this.#surface.resolve(whole.color) };
  }

  /** A CSS colour, or `NoBrush`, as at the start. */
  setBrush(color: string): void {
    this.#state.brush = color === 'NoBrush' ? null : this.#surface.resolve(color);
  }

  /** What the font leaves out is the widget's. */
  setFont(font: WidgetFont): void {
    this.#state.font = font;
  }

  setOpacity(opacity: number): void {
    this.#state.opacity = Math.max(0, Math.min(opacity, 1));
  }

  /** Curves are smooth either way. Without the hint, thin lines keep to whole pixels. */
  setRenderHint(hint: 'Antialiasing', on = true): void {
    checkKeyword(hint, 'render hint', ['Antialiasing']);
    this.#state.isAntialiased = on;
  }

  save(): void {
    this.#saved.push({ ...this.#state });
  }

  /** As in Qt, one too many does nothing. */
  restore(): void {
    this.#state = this.#saved.pop() ?? this.#state;
  }

  translate(...offset: PointArguments): void {
    this.#state.transform = this.#state.transform.translate(...numbersOf(offset, 2));
  }

  /** Clockwise. */
  rotate(degrees: number): void {
    this.#state.transform = this.#state.transform.rotate(...numbersOf([degrees], 1));
  }

  scale(x: number, y: number): void {
    this.#state.transform = this.#state.transform.scale(...numbersOf([x, y], 2));
  }

  resetTransform(): void {
    this.#state.transform = new DOMMatrix();
  }

  // Drawing

  drawPoint(...point: PointArguments): void {
    const [x, y] = numbersOf(point, 2);
    this.#withPen((context, { capStyle }, width) => {
      context.beginPath();
      context.roundRect(
        x - width / 2,
        y - width / 2,
        width,
        width,
        capStyle === 'RoundCap' ? width : 0,
      );
      context.fill();
    });
  }

  drawLine(
    ...ends: [from: Point, to: Point] | [x1: number, y1: number, x2: number, y2: number]
  ): void {
    const [x1, y1, x, y] = numbersOf(ends, 4);
    this.drawPolyline([
      { x: x1, y: y1 },
      { x, y },
    ]);
  }

  drawPolyline(points: readonly Point[]): void {
    this.#stroke(pathThrough(points));
  }

  drawPolygon(points: readonly Point[]): void {
    this.#drawClosed(pathThrough(points));
  }

  drawConvexPolygon(points: readonly Point[]): void {
    this.drawPolygon(points);
  }

  drawRect(...rect: RectArguments): void {
    this.drawRoundedRect(...rect, 0, 0);
  }

  drawRoundedRect(...args: [...RectArguments, xRadius: number, yRadius: number]): void {
    const [x, y, width, height, xRadius, yRadius] = numbersOf(args, 6);
    const path = new Path2D();
    path.roundRect(x, y, width, height, { x: Math.max(0, xRadius), y: Math.max(0, yRadius) });
    this.#draw(path);
  }

  /** It uses neither the pen nor the brush. */
  fillRect(...args: [...RectArguments, color: string]): void {
    const [x, y, width, height] = numbersOf(args.slice(0, -1), 4);
    this.#context(this.#surface.resolve(args.at(-1) as string)).fillRect(x, y, width, height);
  }

  /** In a rectangle, or around a centre. */
  drawEllipse(...args: RectArguments | [center: Point, xRadius: number, yRadius: number]): void {
    const [x, y, a, b] = numbersOf(args, 4);
    const rect = args.length === 3 ? [x - a, y - b, 2 * a, 2 * b] : [x, y, a, b];
    this.#drawClosed(arcPath([...rect, 0, FULL_TURN]));
  }

  drawArc(...args: ArcArguments): void {
    this.#stroke(arcPath(args));
  }

  drawChord(...args: ArcArguments): void {
    this.#drawClosed(arcPath(args));
  }

  drawPie(...args: ArcArguments): void {
    this.#drawClosed(arcPath(args, true));
  }

  /** From a point on the baseline, or aligned in a rectangle, where `\n` starts another line. */
  drawText(
    ...args:
      [...PointArguments, text: string] | [...RectArguments, alignment: TextAlignment, text: string]
  ): void {
    const { pen, font } = this.#state;
    if (!pen) return;
    const value: unknown = args.at(-1);
    const text = String(value);
    const context = this.#context(pen.color);
    const style = getComputedStyle(this.#widget);
    context.font = cssFont(font, style);
    const place = args.slice(0, -1);
    if (args.length === 2 || (args.length === 3 && typeof args[0] === 'number')) {
      paintText(context, numbersOf(place, 2), text);
    } else {
      const alignment = place.pop() as TextAlignment;
      paintTextIn(context, numbersOf(place, 4), alignment, text, style.direction === 'rtl');
    }
  }

  /** The canvas, set up for the present state and moved by `shift` pixels on both axes. */
  #context(fill: string, shift = 0): CanvasRenderingContext2D {
    const { context, ratio } = this.#surface;
    const { a, b, c, d, e, f } = this.#state.transform;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.transform(a, b, c, d, e + shift, f + shift);
    context.globalAlpha = this.#state.opacity;
    context.fillStyle = fill;
    return context;
  }

  #drawClosed(path: Path2D): void {
    path.closePath();
    this.#draw(path);
  }

  #draw(path: Path2D): void {
    if (this.#state.brush) this.#context(this.#state.brush).fill(path, 'evenodd');
    this.#stroke(path);
  }

  #stroke(path: Path2D): void {
    this.#withPen((context, pen, width) => {
      applyPen(context, pen, width);
      context.stroke(path);
    });
  }

  #withPen(
    draw: (context: CanvasRenderingContext2D, pen: Required<Pen>, width: number) => void,
  ): void {
    const { pen, isAntialiased, transform: t } = this.#state;
    if (!pen) return;
    const scale = Math.sqrt(Math.abs(t.a * t.d - t.b * t.c));
    const width = pen.width || 1 / scale;
    // As in Qt, a line of odd width takes the pixel to the right of and below its coordinates.
    const shift = isAntialiased ? 0 : (Math.round(width * scale) % 2) / 2;
    draw(this.#context(pen.color, shift), pen, width);
  }
}
