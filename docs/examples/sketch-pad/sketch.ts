import {
  BaseObject,
  Painter,
  Pixmap,
  Signal,
  UndoCommand,
  UndoStack,
  type Point,
} from 'slotkit';

export interface Stroke {
  readonly color: string;
  readonly width: number;
  readonly points: Point[];
}

export function paintStroke(painter: Painter, stroke: Stroke): void {
  const { color, width, points } = stroke;
  painter.setRenderHint('Antialiasing');
  painter.setPen({
    color,
    width,
    capStyle: 'RoundCap',
    joinStyle: 'RoundJoin',
  });
  painter.drawPoint(points[0]);
  painter.drawPolyline(points);
}

export function blankSheet(): Pixmap {
  const sheet = new Pixmap(640, 480);
  sheet.fill('white');
  return sheet;
}

class AddStroke extends UndoCommand {
  constructor(
    private readonly sketch: Sketch,
    private readonly stroke: Stroke,
  ) {
    super('stroke');
  }

  override redo(): void {
    this.sketch.pushStroke(this.stroke);
  }

  override undo(): void {
    this.sketch.popStroke();
  }
}

/** The document: a background, and the strokes over it. */
export class Sketch extends BaseObject {
  readonly changed = new Signal(this);
  readonly undoStack = new UndoStack(this);
  #background = blankSheet();
  #strokes: Stroke[] = [];
  #picture = this.#background.copy();

  get picture(): Pixmap {
    return this.#picture;
  }

  /** Starts anew. That cannot be undone. */
  start(background: Pixmap): void {
    this.#background = background;
    this.#strokes = [];
    this.undoStack.clear();
    this.#repaint();
  }

  draw(stroke: Stroke): void {
    this.undoStack.push(new AddStroke(this, stroke));
  }

  pushStroke(stroke: Stroke): void {
    this.#strokes.push(stroke);
    paintStroke(new Painter(this.#picture), stroke);
    this.changed.emit();
  }

  popStroke(): void {
    this.#strokes.pop();
    this.#repaint();
  }

  #repaint(): void {
    this.#picture = this.#background.copy();
    const painter = new Painter(this.#picture);
    for (const stroke of this.#strokes) paintStroke(painter, stroke);
    this.changed.emit();
  }
}
