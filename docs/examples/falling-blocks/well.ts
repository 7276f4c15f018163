import {
  connect,
  Painter,
  Widget,
  type Size,
  type WidgetKeyEvent,
} from 'slotkit';
import type { Game, Status } from './game.js';
import { BACKGROUND, paintSquare } from './pictures.js';
import { COLUMNS, dropped, ROWS } from './rules.js';

const SQUARE = 18;
const NOTICES: Record<Status, string> = {
  ready: 'Press New game',
  playing: '',
  paused: 'Paused',
  over: 'Game over',
};

/** Draws a game, and turns keys into its moves. */
export class Well extends Widget {
  readonly #game: Game;

  constructor(game: Game) {
    super();
    this.#game = game;
    this.setSizePolicy('Fixed', 'Fixed');
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('application');
    this.setAccessibleName(() => NOTICES[game.status] || 'Well');
    connect(game, 'changed', this, 'update');
  }

  override sizeHint(): Size {
    return { width: COLUMNS * SQUARE, height: ROWS * SQUARE };
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const game = this.#game;
    if (event.key === 'ArrowLeft') game.moveLeft();
    else if (event.key === 'ArrowRight') game.moveRight();
    else if (event.key === 'ArrowUp') game.turn();
    else if (event.key === 'ArrowDown') game.lower();
    else if (event.key !== ' ') event.ignore();
    // A held Space would drop piece after piece.
    else if (!event.isAutoRepeat) game.drop();
  }

  protected override hideEvent(): void {
    this.#game.pause();
  }

  protected override paintEvent(): void {
    const painter = new Painter(this);
    painter.fillRect(this.rect, BACKGROUND);
    painter.save();
    painter.scale(SQUARE, SQUARE);
    if (this.#game.status !== 'ready') this.#paintSquares(painter);
    painter.restore();

    const notice = NOTICES[this.#game.status];
    if (!notice) return;
    painter.fillRect(this.rect, `${BACKGROUND}b0`);
    painter.setPen('white');
    painter.setFont({ pointSize: 14, bold: true });
    painter.drawText(
      this.rect,
      { horizontal: 'center', vertical: 'center' },
      notice,
    );
  }

  #paintSquares(painter: Painter): void {
    const { heap, piece } = this.#game;
    heap.forEach((row, y) => {
      row.forEach((color, x) => {
        if (color) paintSquare(painter, { x, y }, color);
      });
    });
    // A shadow shows where the piece will land.
    painter.setOpacity(0.25);
    for (const square of dropped(piece, heap).squares) {
      paintSquare(painter, square, piece.color);
    }
    painter.setOpacity(1);
    for (const square of piece.squares) {
      paintSquare(painter, square, piece.color);
    }
  }
}
