import { connect, Painter, Timer, Widget, type Size } from 'slotkit';

export class Clock extends Widget {
  readonly #timer = new Timer(this);
  #showsSeconds = true;

  constructor() {
    super();
    this.setSizePolicy('Expanding', 'Expanding');
    this.setAccessibleRole('img');
    this.setAccessibleName(() => new Date().toLocaleTimeString());
    connect(this.#timer, 'timeout', this, 'update');
  }

  setSecondsVisible(visible: boolean): void {
    this.#showsSeconds = visible;
    this.update();
  }

  override sizeHint(): Size {
    return { width: 240, height: 240 };
  }

  protected override showEvent(): void {
    this.#timer.start(250);
  }

  protected override hideEvent(): void {
    this.#timer.stop();
  }

  protected override paintEvent(): void {
    const now = new Date();
    const minutes = now.getMinutes() + now.getSeconds() / 60;
    const hours = now.getHours() + minutes / 60;

    // From here on the centre is 0, 0 and the radius 100, at any size.
    const painter = new Painter(this);
    const scale = Math.min(this.width, this.height) / 204;
    painter.setRenderHint('Antialiasing');
    painter.translate(this.width / 2, this.height / 2);
    painter.scale(scale, scale);

    drawFace(painter);
    drawHand(painter, hours / 12, 48, 7);
    drawHand(painter, minutes / 60, 76, 4);
    if (this.#showsSeconds) {
      drawHand(painter, now.getSeconds() / 60, 86, 1.5, 'tomato');
    }
  }
}

function drawFace(painter: Painter): void {
  painter.setBrush('#8882');
  painter.drawEllipse({ x: 0, y: 0 }, 100, 100);

  painter.save();
  for (let minute = 0; minute < 60; minute++) {
    const isHour = minute % 5 === 0;
    painter.setPen({ width: isHour ? 2.5 : 0.75 });
    painter.drawLine(0, -94, 0, isHour ? -86 : -90);
    painter.rotate(6);
  }
  painter.restore();

  painter.setFont({ pointSize: 11, bold: true });
  for (let hour = 1; hour <= 12; hour++) {
    const angle = (hour * Math.PI) / 6;
    const [x, y] = [72 * Math.sin(angle), -72 * Math.cos(angle)];
    painter.drawText(
      { x: x - 15, y: y - 15, width: 30, height: 30 },
      { horizontal: 'center', vertical: 'center' },
      String(hour),
    );
  }
}

/** `turns` is how far round the hand has come: 0.25 points at the 3. */
function drawHand(
  painter: Painter,
  turns: number,
  length: number,
  width: number,
  color?: string,
): void {
  painter.save();
  painter.rotate(360 * turns);
  painter.setPen({ color, width, capStyle: 'RoundCap' });
  painter.drawLine(0, 10, 0, -length);
  painter.restore();
}
