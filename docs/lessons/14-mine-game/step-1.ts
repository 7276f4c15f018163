import { GridLayout, Label, Widget } from 'slotkit';
import { CELLS, Minefield, SIDE } from './minefield.js';

const field = new Minefield();
field.layMines(0);

const map = new Widget();
const grid = new GridLayout(map);
grid.setContentsMargins(16, 16, 16, 16);
for (let cell = 0; cell < CELLS; cell++) {
  const face = field.mines.has(cell) ? '*' : field.minesAround(cell);
  const label = new Label(String(face));
  grid.addWidget(label, Math.floor(cell / SIDE), cell % SIDE);
}

map.show();
