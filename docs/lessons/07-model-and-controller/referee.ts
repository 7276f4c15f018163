import { BaseObject, Signal } from 'slotkit';
import { afterTaking, canTake, START, type Pile } from './rules.js';

export class Referee extends BaseObject {
  static override className = 'Referee';

  readonly pileChanged = new Signal<Pile>(this);
  #pile = START;

  newGame(): void {
    this.#pile = START;
    this.pileChanged.emit(this.#pile);
  }

  take(count: number): void {
    if (!canTake(this.#pile, count)) return;
    this.#pile = afterTaking(this.#pile, count);
    this.pileChanged.emit(this.#pile);
  }
}
