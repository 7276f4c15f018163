import { connect, VBoxLayout, Widget } from 'slotkit';
import { Board } from './board.js';
import { Minefield } from './minefield.js';

const field = new Minefield();
field.layMines(0);

const board = new Board();
connect(board, 'cellClicked', board, (cell) => {
  const face = field.mines.has(cell) ? '*' : field.minesAround(cell);
  board.showCell({ cell, face: String(face) });
});
connect(board, 'cellRightClicked', board, (cell) => {
  board.showCell({ cell, face: 'F' });
});

const panel = new Widget();
const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(board);

panel.show();
