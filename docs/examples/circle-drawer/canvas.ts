import {
  connect,
  Menu,
  Painter,
  UndoStack,
  Widget,
  type Point,
  type Size,
  type WidgetKeyEvent,
  type WidgetMouseEvent,
} from 'slotkit';
import { DiameterDialog } from './diameter-dialog.js';
import {
  AddCircle,
  circleAt,
  SetDiameter,
  type Circle,
} from './drawing.js';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -10, y: 0 },
  ArrowRight: { x: 10, y: 0 },
  ArrowUp: { x: 0, y: -10 },
  ArrowDown: { x: 0, y: 10 },
};

export class Canvas extends Widget {
  readonly undoStack = new UndoStack(this);
  readonly #menu = new Menu(this);
  readonly #circles: Circle[] = [];
  #selected: Circle | undefined;
  /** Where the pointer or the arrow keys have last been. */
  #place: Point = { x: 100, y: 100 };
  #showsPlace = false;

  constructor() {
    super();
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('application');
    this.setAccessibleName(() => `Circles: ${this.#circles.length}`);
    this.setSizePolicy('Expanding', 'Expanding');
    const adjust = this.#menu.addAction('&Adjust diameter…');
    connect(adjust, 'triggered', this, 'adjustDiameter');
    connect(this.undoStack, 'indexChanged', this, 'update');
  }

  override sizeHint(): Size {
    return { width: 420, height: 280 };
  }

  /** The circle follows the slider, and the whole change is one step. */
  async adjustDiameter(): Promise<void> {
    const circle = this.#selected;
    if (!circle) return;
    const before = circle.diameter;
    const dialog = new DiameterDialog(circle, this);
    // Above the circle or below it, so that the change can be seen.
    const { x, y } = this.mapToGlobal(this.#place);
    dialog.move(x - 120, circle.y < this.height / 2 ? y + 50 : y - 190);
    connect(dialog.slider, 'valueChanged', this, (diameter) => {
      circle.diameter = diameter;
      this.update();
    });
    await dialog.exec();
    dialog.deleteLater();
    if (circle.diameter === before) return;
    this.undoStack.push(new SetDiameter(circle, before, circle.diameter));
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    this.#goTo(event.positionIn(this));
  }

  protected override mouseReleaseEvent(event: WidgetMouseEvent): void {
    if (event.button !== 'left') return;
    this.#goTo(event.positionIn(this));
    if (!this.#selected) this.#addCircle();
    // A finger has no right button.
    else if (event.isTouch) this.#showMenu();
  }

  protected override contextMenuEvent(event: WidgetMouseEvent): void {
    this.#goTo(event.positionIn(this));
    if (this.#selected) this.#showMenu();
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== 'Enter' && event.key !== ' ') {
      event.ignore();
      return;
    }
    const { x, y } = this.#place;
    this.#goTo({
      x: Math.max(0, Math.min(x + (step?.x ?? 0), this.width)),
      y: Math.max(0, Math.min(y + (step?.y ?? 0), this.height)),
    });
    this.#showsPlace = true;
    if (step) return;
    if (this.#selected) this.#showMenu();
    else this.#addCircle();
  }

  protected override paintEvent(): void {
    const painter = new Painter(this);
    painter.setRenderHint('Antialiasing');
    painter.fillRect(painter.viewport, '#8882');
    for (const circle of this.#circles) {
      const radius = circle.diameter / 2;
      painter.setBrush(circle === this.#selected ? '#888a' : 'NoBrush');
      painter.drawEllipse(circle, radius, radius);
    }
    if (!this.#showsPlace) return;
    painter.translate(this.#place);
    painter.drawLine(-6, 0, 6, 0);
    painter.drawLine(0, -6, 0, 6);
  }

  #goTo(place: Point): void {
    this.#place = place;
    this.#showsPlace = false;
    this.#selected = circleAt(this.#circles, place);
    this.update();
  }

  #addCircle(): void {
    this.#selected = { ...this.#place, diameter: 40 };
    this.undoStack.push(new AddCircle(this.#circles, this.#selected));
  }

  #showMenu(): void {
    this.#menu.popup(this.mapToGlobal(this.#place));
  }
}
