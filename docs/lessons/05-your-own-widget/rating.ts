import { Painter, Signal, Widget, type Size } from 'slotkit';
import type { WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';

const DOTS = 5;
const STEP = 40;

export class Rating extends Widget {
  static override className = 'Rating';

  readonly valueChanged = new Signal<number>(this);
  #value = 0;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Fixed', 'Fixed');
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('slider');
    this.setAccessibleName('Rating');
  }

  setValue(wanted: number): void {
    const value = Math.min(Math.max(wanted, 0), DOTS);
    if (value === this.#value) return;
    this.#value = value;
    this.update();
    this.valueChanged.emit(value);
  }

  override sizeHint(): Size {
    return { width: DOTS * STEP, height: STEP };
  }

  protected override paintEvent(): void {
    const painter = new Painter(this);
    painter.setRenderHint('Antialiasing');
    painter.setPen('NoPen');
    for (let i = 0; i < DOTS; i++) {
      painter.setBrush(i < this.#value ? 'darkorange' : 'lightgray');
      painter.drawEllipse({ x: (i + 0.5) * STEP, y: STEP / 2 }, 14, 14);
    }
    this.ariaValueMax = String(DOTS);
    this.ariaValueNow = String(this.#value);
  }

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    this.setValue(Math.floor(event.positionIn(this).x / STEP) + 1);
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    if (event.key === 'ArrowLeft') this.setValue(this.#value - 1);
    else if (event.key === 'ArrowRight') this.setValue(this.#value + 1);
    else event.ignore();
  }
}
