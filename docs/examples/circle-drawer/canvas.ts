import {
  connect,
  Menu,
  Painter,
  UndoStack,
  Widget,
  type Size,
  type WidgetMouseEvent,
} from 'slotkit';
import { DiameterDialog } from './diameter-dialog.js';
import {
  AddCircle,
  circleAt,
  SetDiameter,
  type Circle,
} from './drawing.js';

export class Canvas extends Widget {
  readonly undoStack = new UndoStack(this);
  readonly #menu = new Menu(this);
  readonly #circles: Circle[] = [];
  #selected: Circle | undefined;
  #menuPlace = { x: 0, y: 0 };

  constructor() {
    super();
    this.setAccessibleRole('img');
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
    const { x, y } = this.#menuPlace;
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
    this.#selectAt(event);
  }

  protected override mouseReleaseEvent(event: WidgetMouseEvent): void {
    if (event.button !== 'left') return;
    if (!this.#selectAt(event)) {
      this.#selected = { ...event.positionIn(this), diameter: 40 };
      this.undoStack.push(new AddCircle(this.#circles, this.#selected));
    } else if (event.isTouch) {
      // A finger has no right button.
      this.#showMenu(event);
    }
  }

  protected override contextMenuEvent(event: WidgetMouseEvent): void {
    if (this.#selectAt(event)) this.#showMenu(event);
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
  }

  #showMenu(event: WidgetMouseEvent): void {
    this.#menuPlace = event.globalPos;
    this.#menu.popup(this.#menuPlace);
  }

  #selectAt(event: WidgetMouseEvent): Circle | undefined {
    this.#selected = circleAt(this.#circles, event.positionIn(this));
    this.update();
    return this.#selected;
  }
}
