import { connect, GridLayout, PushButton, Signal, Widget } from 'slotkit';
import { CELLS, SIDE, type Change } from './minefield.js';

class Cell extends PushButton {
  static override className = 'Cell';
  static override styles = `
    .sk-cell { --sk-control: #7f9fd866; font-weight: bold }
    .sk-cell > button { padding: 0 }`;

  readonly rightClicked = new Signal(this);

  setFace(face: string): void {
    this.setText(face === '0' ? '' : face);
    this.setAccessibleName(face || 'Closed');
    this.setFlat(face !== '' && face !== 'F');
  }

  protected override contextMenuEvent(): void {
    this.rightClicked.emit();
  }
}

export class Board extends Widget {
  static override className = 'Board';

  readonly cellClicked = new Signal<number>(this);
  readonly cellRightClicked = new Signal<number>(this);
  readonly #cells: Cell[] = [];

  constructor(parent: Widget | null = null) {
    super(parent);
    const grid = new GridLayout(this);
    grid.setSpacing(2);
    for (let i = 0; i < CELLS; i++) {
      const cell = new Cell();
      this.#cells.push(cell);
      grid.addWidget(cell, Math.floor(i / SIDE), i % SIDE);
      grid.setColumnStretch(i % SIDE, 1);
      const click = (): void => this.cellClicked.emit(i);
      const rightClick = (): void => this.cellRightClicked.emit(i);
      connect(cell, 'clicked', this, click);
      connect(cell, 'rightClicked', this, rightClick);
    }
  }

  showCell({ cell, face }: Change): void {
    this.#cells[cell].setFace(face);
  }
}
