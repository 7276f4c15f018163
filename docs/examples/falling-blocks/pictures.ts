import { darker, Painter, Pixmap, type Point } from 'slotkit';
import type { Piece } from './rules.js';

export const BACKGROUND = '#171b26';

/** The painter must be scaled so that a square is 1 by 1. */
export function paintSquare(
  painter: Painter,
  { x, y }: Point,
  color: string,
): void {
  painter.setRenderHint('Antialiasing');
  painter.setPen({ color: darker(color, 140), width: 0.08 });
  painter.setBrush(color);
  painter.drawRoundedRect(x + 0.07, y + 0.07, 0.86, 0.86, 0.16, 0.16);
}

export function previewOf(piece?: Piece): Pixmap {
  const picture = new Pixmap(100, 60);
  picture.fill(BACKGROUND);
  if (!piece) return picture;
  const painter = new Painter(picture);
  painter.translate(picture.width / 2, picture.height / 2);
  painter.scale(20, 20);
  const height = Math.max(...piece.squares.map(({ y }) => y)) + 1;
  painter.translate(-piece.centre.x - 0.5, -height / 2);
  for (const square of piece.squares) {
    paintSquare(painter, square, piece.color);
  }
  return picture;
}
