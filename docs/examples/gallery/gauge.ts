import { Painter, Widget, type Size } from 'slotkit';

/** A widget that paints itself. */
export class Gauge extends Widget {
  #percent = 0;

  constructor() {
    super();
    this.setAccessibleRole('img');
    this.setAccessibleName(() => `Gauge at ${this.#percent}%`);
  }

  setValue(percent: number): void {
    this.#percent = percent;
    this.update();
  }

  override sizeHint(): Size {
    return { width: 110, height: 110 };
  }

  protected override paintEvent(): void {
    const painter = new Painter(this);
    const ring = { x: 10, y: 10, width: 90, height: 90 };
    painter.setRenderHint('Antialiasing');
    painter.setOpacity(this.isEnabled ? 1 : 0.5);
    painter.drawText(
      ring,
      { horizontal: 'center', vertical: 'center' },
      `${this.#percent}%`,
    );
    painter.setPen({ color: '#8884', width: 10 });
    painter.drawEllipse(ring);
    painter.setPen({
      color: 'var(--sk-accent, #2563c9)',
      width: 10,
      capStyle: 'RoundCap',
    });
    painter.drawArc(ring, 90 * 16, -this.#percent * 3.6 * 16);
  }
}
