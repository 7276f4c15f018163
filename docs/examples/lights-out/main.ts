import {
  BaseObject,
  connect,
  Label,
  Signal,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { Board, type BoardModel, type Place } from 'slotkit/mine-sweeper';

/** The rules. A press switches a lamp and its four neighbours. */
class Lamps extends BaseObject implements BoardModel {
  readonly rows = 5;
  readonly cols = 5;
  readonly cellsChanged = new Signal<number[]>(this);
  readonly litChanged = new Signal<number>(this);
  readonly #lit = new Set<number>();

  shownAt(cell: number): string {
    return this.#lit.has(cell) ? 'on' : 'off';
  }

  press({ row, col }: Place): void {
    const changed: number[] = [];
    for (let cell = 0; cell < this.rows * this.cols; cell++) {
      const steps =
        Math.abs(Math.floor(cell / this.cols) - row) +
        Math.abs((cell % this.cols) - col);
      if (steps > 1) continue;
      if (!this.#lit.delete(cell)) this.#lit.add(cell);
      changed.push(cell);
    }
    this.cellsChanged.emit(changed);
    this.litChanged.emit(this.#lit.size);
  }
}

const game = new Widget();
const lamps = new Lamps(game);
const status = new Label();
const board = new Board();
board.setAccessibleName('Lights Out');
board.setFaces({
  on: { name: 'Lit', text: '★', color: 'gold' },
  off: { name: 'Dark', color: 'darkslategray' },
});

connect(board, 'cellCreated', lamps, (cell) =>
  connect(cell, 'clicked', lamps, 'press'),
);
connect(lamps, 'cellsChanged', board, 'updateCells');
connect(lamps, 'litChanged', status, (lit) =>
  status.setText(lit ? `Lit: ${lit}` : 'Lights out!'),
);
board.setModel(lamps);

// Presses undo themselves, so a puzzle made by pressing can always be solved.
lamps.press({ row: 1, col: 1 });
lamps.press({ row: 3, col: 2 });

const layout = new VBoxLayout(game);
layout.setContentsMargins(16, 16, 16, 12);
layout.addWidget(board);
layout.addWidget(status, 0, { horizontal: 'center' });
document.body.append(game);
