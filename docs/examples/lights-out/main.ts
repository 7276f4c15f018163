import {
  BaseObject,
  connect,
  Label,
  PushButton,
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

  /** Presses undo themselves, so a puzzle made by them can be solved. */
  newGame(): void {
    const wereLit = [...this.#lit];
    this.#lit.clear();
    this.cellsChanged.emit(wereLit);
    const any = (count: number): number =>
      Math.floor(Math.random() * count);
    for (let n = 0; n < 5 || this.#lit.size === 0; n++) {
      this.press({ row: any(this.rows), col: any(this.cols) });
    }
  }
}

const game = new Widget();
const lamps = new Lamps(game);
const status = new Label();
const newGame = new PushButton('&New game');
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
connect(newGame, 'clicked', lamps, 'newGame');
board.setModel(lamps);
lamps.newGame();

const layout = new VBoxLayout(game);
layout.setContentsMargins(16, 16, 16, 12);
layout.addWidget(board);
layout.addWidget(status, 0, { horizontal: 'center' });
layout.addWidget(newGame, 0, { horizontal: 'center' });
game.setWindowTitle('Lights Out');
game.show();
