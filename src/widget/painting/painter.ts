import { checkKeyword } from '../../core/check-keyword.js';
import type { WidgetFont } from '../font.js';
import { isPainting } from '../paint-queue.js';
import type { Widget } from '../widget.js';
import { FontMetrics } from './font-metrics.js';
import type { Gradient } from './gradient.js';
import type { PaintEngine } from './paint-engine.js';
import type { PainterPath } from './painter-path.js';
import { applyPen, completePen, type Pen } from './pen.js';
import type { Pixmap } from './pixmap.js';
import { arcPath, cornerOf, ellipseRect, numbersOf, pathThrough } from './shapes.js';
import type { ArcArguments, EllipseArguments, PointArguments, RectArguments } from './shapes.js';
import type { Point, Rect } from './shapes.js';
import { Surface } from './surface.js';
import { cssFont, paintText, paintTextIn, type TextAlignment } from './text-painting.js';

const FULL_TURN = 360 * 16;
const HINTS = ['Antialiasing', 'TextAntialiasing', 'SmoothPixmapTransform'] as const;
const CLIP_OPERATIONS = ['ReplaceClip', 'IntersectClip', 'NoClip'] as const;

/** Qt's `QBrush`: a CSS colour, a gradient, or `NoBrush`. */
export type Brush = string | Gradient;
export type RenderHint = (typeof HINTS)[number];
export type ClipOperation = (typeof CLIP_OPERATIONS)[number];

/** A pen's colour or a brush, ready for the canvas. With `null`, nothing is drawn. */
type Ink = string | CanvasGradient | null;

interface Target {
  readonly device: Widget | Pixmap;
  readonly engine: PaintEngine;
}

/** What `save()` keeps. */
interface State {
  pen: Required<Pen>;
  penInk: Ink;
  brush: Brush;
  brushInk: Ink;
  font: WidgetFont;
  opacity: number;
  hints: Readonly<Partial<Record<RenderHint, boolean>>>;
  transform: DOMMatrix;
  /** In the device's coordinates. Only what lies in all of them is drawn. */
  clips: readonly Path2D[];
}

function firstState(): State {
  return {
    pen: completePen({}, 'black'),
    penInk: 'black',
    brush: 'NoBrush',
    brushInk: null,
    font: {},
    opacity: 1,
    hints: {},
    transform: new DOMMatrix(),
    clips: [],
  };
}

const isPixmap = (value: unknown): value is Pixmap =>
  typeof value === 'object' && value !== null && 'paintEngine' in value;

/**
 * Qt's `QPainter`. It draws on a widget in `paintEvent()`, which starts with an empty picture, or
 * on a `Pixmap` at any time. Lengths are CSS pixels from the top left corner. The pen draws
 * outlines and text, and the brush fills.
 */
export class Painter {
  #target: Target | null = null;
  #state = firstState();
  #saved: State[] = [];

  /** With no device, it waits for `begin()`. */
  constructor(device?: Widget | Pixmap) {
    if (device !== undefined) this.begin(device);
  }

  /** Starts afresh on `device`. Where Qt would give false, it throws. */
  begin(device: Widget | Pixmap): boolean {
    if (isPixmap(device)) {
      if (device.isNull) throw new Error('Cannot paint on a null pixmap. Give it a size.');
      device.paintEngine.refine();
      this.#target = { device, engine: device.paintEngine };
    } else if (isPainting() && (device as Widget | undefined)?.isConnected) {
      this.#target = { device, engine: Surface.of(device) };
    } else {
      throw new Error(
        'Write new Painter(this) in paintEvent(), and call update() to ask for one. At other times, paint on a Pixmap.',
      );
    }
    [this.#state, this.#saved] = [firstState(), []];
    this.setPen({});
    return true;
  }

  /** Lets go of the device. Nothing needs it, since every call draws at once. */
  end(): boolean {
    const wasActive = this.isActive;
    this.#target = null;
    return wasActive;
  }

  get isActive(): boolean {
    return this.#target !== null;
  }

  /** What it paints on, between `begin()` and `end()`. */
  get device(): Widget | Pixmap | null {
    return this.#target?.device ?? null;
  }

  /** The device's rectangle. */
  get viewport(): Rect {
    const { device } = this.#active;
    if (isPixmap(device)) return device.rect;
    return { x: 0, y: 0, width: device.offsetWidth, height: device.offsetHeight };
  }

  // State

  /** For a pen that differs in one respect, write `setPen({ ...painter.pen, width: 3 })`. */
  get pen(): Required<Pen> {
    return { ...this.#state.pen };
  }

  /** A CSS colour, a whole pen, or `NoPen`. */
  setPen(pen: string | Pen): void {
    const whole = completePen(pen, isPixmap(this.device) ? 'black' : 'currentColor');
    this.#state.penInk = whole.style === 'NoPen' ? null : this.#inkOf(whole.color);
    this.#state.pen = whole;
  }

  get brush(): Brush {
    return this.#state.brush;
  }

  /** At the start it is `NoBrush`. As in Qt, a gradient is taken as it is now. */
  setBrush(brush: Brush): void {
    this.#state.brushInk = this.#inkOf(brush);
    this.#state.brush = brush;
  }

  get font(): WidgetFont {
    return { ...this.#state.font };
  }

  /** What the font leaves out is the widget's, or on a pixmap the page's. */
  setFont(font: WidgetFont): void {
    this.#state.font = { ...font };
  }

  get fontMetrics(): FontMetrics {
    return new FontMetrics(this.#state.font, this.#fontSource);
  }

  setOpacity(opacity: number): void {
    this.#state.opacity = Math.max(0, Math.min(opacity, 1));
  }

  /** Curves and text are smooth either way. Without `Antialiasing`, thin lines keep to whole pixels. */
  setRenderHint(hint: RenderHint, on = true): void {
    this.#state.hints = { ...this.#state.hints, [checkKeyword(hint, 'render hint', HINTS)]: on };
  }

  /** Nothing is drawn outside it. Unless told otherwise, it replaces the clip that there was. */
  setClipRect(...args: [...RectArguments, operation?: ClipOperation]): void {
    const count = typeof args[0] === 'object' ? 1 : 4;
    const [x, y, width, height] = numbersOf(args.slice(0, count), 4);
    const operation = (args.at(count) ?? 'ReplaceClip') as ClipOperation;
    checkKeyword(operation, 'clip operation', CLIP_OPERATIONS);
    const [rect, clip] = [new Path2D(), new Path2D()];
    rect.rect(x, y, width, height);
    clip.addPath(rect, this.#state.transform);
    const kept = operation === 'IntersectClip' ? this.#state.clips : [];
    this.#state.clips = operation === 'NoClip' ? [] : [...kept, clip];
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
    // A canvas leaves out a line of no length, where Qt draws the pen's tip.
    if (x === x1 && y === y1) this.drawPoint(x, y);
    else
      this.#stroke(
        pathThrough([
          { x: x1, y: y1 },
          { x, y },
        ]),
      );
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
    path.roundRect(x, y, width, height, cornerOf(width, height, xRadius, yRadius));
    this.#draw(path);
  }

  /** It uses neither the pen nor the brush. */
  fillRect(...args: [...RectArguments, brush: Brush]): void {
    const [x, y, width, height] = numbersOf(args.slice(0, -1), 4);
    const ink = this.#inkOf(args.at(-1) as Brush);
    this.#paint(ink, (context) => context.fillRect(x, y, width, height));
  }

  /** In a rectangle, or around a centre. */
  drawEllipse(...args: EllipseArguments): void {
    this.#drawClosed(arcPath([...ellipseRect(args), 0, FULL_TURN]));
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

  drawPath(path: PainterPath): void {
    this.#draw(path.toPath2D(), path.fillRule === 'WindingFill' ? 'nonzero' : 'evenodd');
  }

  fillPath(path: PainterPath, brush: Brush): void {
    this.#drawPathWith(path, 'NoPen', brush);
  }

  strokePath(path: PainterPath, pen: string | Pen): void {
    this.#drawPathWith(path, pen, 'NoBrush');
  }

  /** At a point, or stretched over a rectangle. A rectangle after the pixmap picks a part of it. */
  drawPixmap(
    ...args: [...(PointArguments | RectArguments), pixmap: Pixmap, ...([] | RectArguments)]
  ): void {
    const at = args.findIndex(isPixmap);
    if (at < 0) throw new TypeError('drawPixmap() takes a point or a rectangle, then a Pixmap.');
    const [place, pixmap, rest] = [args.slice(0, at), args[at] as Pixmap, args.slice(at + 1)];
    const part = numbersOf(rest.length > 0 ? rest : [pixmap.rect], 4);
    const isRect = place.length === 4 || 'width' in Object(place[0]);
    const [x, y, width = part[2], height = part[3]] = numbersOf(place, isRect ? 4 : 2);
    if (pixmap.isNull) return;
    const { canvas, ratio } = pixmap.paintEngine;
    const [left, top, across, down] = part.map((length) => length * ratio);
    const { hints, transform } = this.#state;
    // To bring finer pixels down to the screen's is no scaling that the program has asked for.
    const isScaled = width !== part[2] || height !== part[3] || transform.a !== 1;
    const isFiner = !isScaled && ratio > this.#active.engine.ratio;
    this.#paint('black', (context) => {
      context.imageSmoothingEnabled = hints.SmoothPixmapTransform === true || isFiner;
      context.drawImage(canvas, left, top, across, down, x, y, width, height);
    });
  }

  /** From a point on the baseline, or aligned in a rectangle, where `\n` starts another line. */
  drawText(
    ...args:
      [...PointArguments, text: string] | [...RectArguments, alignment: TextAlignment, text: string]
  ): void {
    const { penInk, font } = this.#state;
    const value: unknown = args.at(-1);
    const text = String(value);
    const style = getComputedStyle(this.#fontSource);
    const place = args.slice(0, -1);
    this.#paint(penInk, (context) => {
      context.font = cssFont(font, style);
      if (args.length === 2 || (args.length === 3 && typeof args[0] === 'number')) {
        paintText(context, numbersOf(place, 2), text, font);
      } else {
        const alignment = place.pop() as TextAlignment;
        paintTextIn(context, numbersOf(place, 4), alignment, text, font, style.direction === 'rtl');
      }
    });
  }

  get #active(): Target {
    if (this.#target) return this.#target;
    throw new Error('The painter is not active. Use it between begin(device) and end().');
  }

  get #fontSource(): HTMLElement {
    const { device } = this.#active;
    return isPixmap(device) ? document.body : device;
  }

  #inkOf(brush: Brush): Ink {
    const { engine } = this.#active;
    if (brush === 'NoBrush') return null;
    const isGradient = typeof brush === 'object' && 'fillStyle' in brush;
    return isGradient ? brush.fillStyle(engine) : engine.resolve(brush);
  }

  /**
   * Lends `draw` the canvas, set up for the present state and moved by `shift` pixels on both axes.
   * The canvas keeps none of that, so painters that share one do not disturb each other.
   */
  #paint(ink: Ink, draw: (context: CanvasRenderingContext2D) => void, shift = 0): void {
    const { context, ratio } = this.#active.engine;
    const { transform: t, clips, opacity } = this.#state;
    if (!ink) return;
    context.save();
    try {
      context.scale(ratio, ratio);
      for (const clip of clips) context.clip(clip);
      context.transform(t.a, t.b, t.c, t.d, t.e + shift, t.f + shift);
      context.globalAlpha = opacity;
      context.fillStyle = context.strokeStyle = ink;
      draw(context);
    } finally {
      context.restore();
    }
  }

  #drawPathWith(path: PainterPath, pen: string | Pen, brush: Brush): void {
    this.save();
    try {
      this.setPen(pen);
      this.setBrush(brush);
      this.drawPath(path);
    } finally {
      this.restore();
    }
  }

  #drawClosed(path: Path2D): void {
    path.closePath();
    this.#draw(path);
  }

  #draw(path: Path2D, rule: CanvasFillRule = 'evenodd'): void {
    this.#paint(this.#state.brushInk, (context) => context.fill(path, rule));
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
    const { pen, penInk, hints, transform: t } = this.#state;
    const scale = Math.sqrt(Math.abs(t.a * t.d - t.b * t.c));
    const width = pen.width || 1 / scale;
    // As in Qt, a line of odd width takes the pixel to the right of and below its coordinates.
    const shift = hints.Antialiasing ? 0 : (Math.round(width * scale) % 2) / 2;
    this.#paint(penInk, (context) => draw(context, pen, width), shift);
  }
}
