import {
  connect,
  Painter,
  Widget,
  type Point,
  type WidgetKeyEvent,
  type WidgetMouseEvent,
} from 'slotkit';
import { paintStroke, type Sketch, type Stroke } from './sketch.js';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -10, y: 0 },
  ArrowRight: { x: 10, y: 0 },
  ArrowUp: { x: 0, y: -10 },
  ArrowDown: { x: 0, y: 10 },
};

/** Shows a sketch, made smaller if it must be, and draws on it. */
export class Paper extends Widget {
  readonly #sketch: Sketch;
  #penColor = '#1d4ed8';
  #penWidth = 4;
  /** The stroke that is being drawn. */
  #stroke: Stroke | null = null;
  /** Where the arrow keys have put the pen, once they are used. */
  #cursor: Point | null = null;

  constructor(sketch: Sketch) {
    super();
    this.#sketch = sketch;
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('application');
    this.setAccessibleName('Paper. Shift and the arrows draw.');
    connect(sketch, 'changed', this, 'update');
  }

  get penColor(): string {
    return this.#penColor;
  }

  setPenColor(color: string): void {
    this.#penColor = color;
  }

  get penWidth(): number {
    return this.#penWidth;
  }

  setPenWidth(width: number): void {
    this.#penWidth = width;
  }

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    const point = this.#pointOf(event);
    const { width, height } = this.#sketch.picture;
    const isOnSheet = point.x < width && point.y < height;
    if (event.button !== 'left' || !isOnSheet) return;
    this.#cursor = null;
    this.#stroke = this.#strokeThrough(point);
    this.update();
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    if (!this.#stroke) return;
    this.#stroke.points.push(this.#pointOf(event));
    this.update();
  }

  protected override mouseReleaseEvent(event: WidgetMouseEvent): void {
    if (event.button !== 'left' || !this.#stroke) return;
    this.#sketch.draw(this.#stroke);
    this.#stroke = null;
  }

  /** A second finger has begun to zoom the page. */
  protected override mouseCancelEvent(): void {
    this.#stroke = null;
    this.update();
  }

  /** A finger that rests is still drawing, so no menu must open. */
  protected override contextMenuEvent(): void {}

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const step = ARROWS[event.key];
    if (!step) {
      event.ignore();
      return;
    }
    const { width, height } = this.#sketch.picture;
    const from = this.#cursor ?? { x: width / 2, y: height / 2 };
    this.#cursor = {
      x: Math.max(0, Math.min(from.x + step.x / this.#scale, width)),
      y: Math.max(0, Math.min(from.y + step.y / this.#scale, height)),
    };
    if (event.modifiers.includes('Shift')) {
      this.#sketch.draw(this.#strokeThrough(from, this.#cursor));
    }
    this.update();
  }

  protected override paintEvent(): void {
    const { picture } = this.#sketch;
    const painter = new Painter(this);
    painter.fillRect(this.rect, '#8886');
    painter.setRenderHint('SmoothPixmapTransform');
    painter.scale(this.#scale, this.#scale);
    painter.setClipRect(picture.rect);
    painter.fillRect(picture.rect, 'white');
    painter.drawPixmap(0, 0, picture);
    if (this.#stroke) paintStroke(painter, this.#stroke);
    if (!this.#cursor) return;
    const radius = this.#penWidth / 2 + 4 / this.#scale;
    painter.setPen({ color: 'gray', width: 2 / this.#scale });
    painter.drawEllipse(this.#cursor, radius, radius);
  }

  get #scale(): number {
    const { width, height } = this.#sketch.picture;
    return Math.min(1, this.width / width, this.height / height) || 1;
  }

  /** Where the pointer is, in the pixels of the picture. */
  #pointOf(event: WidgetMouseEvent): Point {
    const { x, y } = event.positionIn(this);
    return { x: x / this.#scale, y: y / this.#scale };
  }

  #strokeThrough(...points: Point[]): Stroke {
    return { color: this.#penColor, width: this.#penWidth, points };
  }
}
