import { BaseObject, Signal } from 'slotkit';
import { CELLS, Minefield, MINES, type Change } from './minefield.js';

export class Game extends BaseObject {
  static override className = 'Game';

  readonly cellChanged = new Signal<Change>(this);
  readonly statusChanged = new Signal<string>(this);
  #field = new Minefield();
  #status = '';

  newGame(): void {
    this.#field = new Minefield();
    for (let cell = 0; cell < CELLS; cell++) this.#show(cell, '');
    this.#setStatus('Ready');
  }

  reveal(cell: number): void {
    const field = this.#field;
    if (field.flags.has(cell)) return;
    if (this.#status === 'Ready') {
      field.layMines(cell);
      this.#setStatus('Playing');
    }
    if (this.#status !== 'Playing') return;
    if (field.mines.has(cell)) {
      for (const mine of field.mines) this.#show(mine, '*');
      this.#setStatus('Lost');
      return;
    }
    for (const opened of field.open(cell)) {
      this.#show(opened, String(field.minesAround(opened)));
    }
    if (field.opened.size === CELLS - MINES) this.#setStatus('Won');
  }

  toggleFlag(cell: number): void {
    const { flags, opened } = this.#field;
    if (this.#status !== 'Playing' || opened.has(cell)) return;
    if (!flags.delete(cell)) flags.add(cell);
    this.#show(cell, flags.has(cell) ? 'F' : '');
  }

  #show(cell: number, face: string): void {
    this.cellChanged.emit({ cell, face });
  }

  #setStatus(status: string): void {
    if (status === this.#status) return;
    this.#status = status;
    this.statusChanged.emit(status);
  }
}
