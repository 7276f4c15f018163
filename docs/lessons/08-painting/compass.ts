import { Painter, PainterPath, Widget, type Size } from 'slotkit';

const CENTRED = { horizontal: 'center', vertical: 'center' } as const;

function makeNeedle(): PainterPath {
  const path = new PainterPath();
  path.moveTo(0, -60);
  path.lineTo(12, 20);
  path.quadTo(0, 0, -12, 20);
  path.closeSubpath();
  return path;
}

export class Compass extends Widget {
  static override className = 'Compass';

  #heading = 0;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Expanding', 'Expanding');
    this.setAccessibleRole('img');
    this.setAccessibleName('Compass');
  }

  get heading(): number {
    return this.#heading;
  }

  setHeading(degrees: number): void {
    this.#heading = degrees;
    this.update();
  }

  override sizeHint(): Size {
    return { width: 160, height: 160 };
  }

  protected override paintEvent(): void {
    const painter = new Painter(this);
    painter.setRenderHint('Antialiasing');
    // From here on, the picture reaches from -100 to 100 both ways.
    const side = Math.min(this.width, this.height);
    painter.translate(this.width / 2, this.height / 2);
    painter.scale(side / 200, side / 200);

    painter.drawEllipse(-98, -98, 196, 196);
    painter.save();
    for (const letter of ['N', 'E', 'S', 'W']) {
      painter.drawLine(0, -98, 0, -90);
      painter.drawText(-15, -90, 30, 26, CENTRED, letter);
      painter.rotate(90);
    }
    painter.restore();

    painter.rotate(this.#heading);
    painter.setPen('NoPen');
    painter.setBrush('crimson');
    painter.drawPath(makeNeedle());
  }
}
