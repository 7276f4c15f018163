import { connect, Painter, Widget, type Size } from 'slotkit';
import type { Game } from './game.js';
import { BARREL, WALL, PIVOT, TARGET_RADIUS, WORLD } from './rules.js';

/** Draws a game, and changes nothing in it. */
export class Field extends Widget {
  readonly #game: Game;

  constructor(game: Game) {
    super();
    this.#game = game;
    this.setSizePolicy('Expanding', 'Expanding');
    this.setAccessibleRole('img');
    this.setAccessibleName(() => (game.isOver ? 'Game over' : 'Range'));
    connect(game, 'changed', this, 'update');
  }

  override sizeHint(): Size {
    return WORLD;
  }

  protected override paintEvent(): void {
    const painter = new Painter(this);
    painter.setRenderHint('Antialiasing');
    painter.fillRect(painter.viewport, '#4aa3ff30');

    painter.save();
    const scale = Math.min(
      this.width / WORLD.width,
      this.height / WORLD.height,
    );
    painter.translate(0, this.height);
    painter.scale(scale, -scale);
    this.#drawWorld(painter);
    painter.restore();

    if (!this.#game.isOver) return;
    painter.setFont({ pointSize: 24, bold: true });
    painter.drawText(
      painter.viewport,
      { horizontal: 'center', vertical: 'center' },
      'Game over',
    );
  }

  #drawWorld(painter: Painter): void {
    const { angle, ball, target, trail } = this.#game;
    painter.setPen({ color: 'gray', style: 'DashLine' });
    painter.drawPolyline(trail);

    painter.setPen('NoPen');
    painter.fillRect(WALL, 'peru');
    painter.fillRect(0, 0, WORLD.width, 4, 'seagreen');
    ['tomato', 'white', 'tomato'].forEach((color, ring) => {
      const radius = TARGET_RADIUS * (1 - ring / 3);
      painter.setBrush(color);
      painter.drawEllipse(target, radius, radius);
    });

    painter.setBrush('currentColor');
    if (ball) painter.drawEllipse(ball, 3, 3);
    painter.translate(PIVOT);
    painter.rotate(angle);
    painter.drawRect(0, -4, BARREL, 8);
    painter.setBrush('sienna');
    painter.drawEllipse({ x: 0, y: 0 }, 9, 9);
  }
}
