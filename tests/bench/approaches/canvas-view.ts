// One widget that paints everything: a canvas, and arithmetic to find the cell under a click.
import { cycleMark, reveal, shownAt } from '../../../widgets/mine-sweeper/engine/game.js';

const SIDE = 24;

export function canvasView(game) {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [game.cols * SIDE, game.rows * SIDE];
  const painter = canvas.getContext('2d');
  Object.assign(painter, { font: '16px sans-serif', textAlign: 'center', textBaseline: 'middle' });

  function paint(cells) {
    for (const cell of cells) {
      const [x, y] = [(cell % game.cols) * SIDE, Math.floor(cell / game.cols) * SIDE];
      const shown = shownAt(game, cell);
      painter.fillStyle = '.F?'.includes(shown) ? '#9bc' : '#eee';
      painter.fillRect(x, y, SIDE - 1, SIDE - 1);
      painter.fillStyle = '#000';
      if (!'.0'.includes(shown)) painter.fillText(shown, x + SIDE / 2, y + SIDE / 2);
    }
  }

  const cellOf = (event) =>
    Math.floor(event.offsetY / SIDE) * game.cols + Math.floor(event.offsetX / SIDE);
  const open = (cell) => paint(reveal(game, cell));
  canvas.onclick = (event) => open(cellOf(event));
  canvas.oncontextmenu = (event) => {
    event.preventDefault();
    paint(cycleMark(game, cellOf(event)));
  };
  paint(game.covers.keys());

  function countOpen() {
    const { data } = painter.getImageData(0, 0, canvas.width, canvas.height);
    const corner = (cell) =>
      (Math.floor(cell / game.cols) * canvas.width + (cell % game.cols)) * SIDE * 4;
    return [...game.covers.keys()].filter((cell) => data[corner(cell)] === 0xee).length;
  }
  return { element: canvas, open, countOpen, bitmapBytes: canvas.width * canvas.height * 4 };
}
