import type { AbstractTableModel } from './abstract-table-model.js';
import type { ModelFollower } from './followers.js';
import { isGuess, type ModelChange } from './model-change.js';
import { NO_INDEX, type ModelIndex } from './model-index.js';

/**
 * Qt's `QPersistentModelIndex`: it stays with its item while rows come, go and move. It never names
 * another item, so it is invalid once its own is gone, or the model does not say where that went.
 */
export class PersistentIndex implements ModelFollower {
  #model: AbstractTableModel | null = null;
  #index = NO_INDEX;

  /** Runs `task`, whose slots may change the model, and returns where the cell is afterwards. */
  static through(
    model: AbstractTableModel | null,
    index: ModelIndex,
    task: () => void,
  ): ModelIndex {
    const cell = new PersistentIndex();
    cell.set(model, index);
    try {
      task();
      return cell.index;
    } finally {
      cell.clear();
    }
  }

  get index(): ModelIndex {
    return this.#index;
  }

  get isValid(): boolean {
    return this.#index !== NO_INDEX;
  }

  /** The model holds on to a valid index, so clear it when it is done with. */
  set(model: AbstractTableModel | null, { row, column }: ModelIndex): void {
    this.#model?.followers.delete(this);
    this.#index = model?.index(row, column) ?? NO_INDEX;
    this.#model = this.isValid ? model : null;
    this.#model?.followers.add(this);
  }

  clear(): void {
    this.set(null, NO_INDEX);
  }

  follow(change: ModelChange): void {
    const row = isGuess(change) ? -1 : change.newRowOf(this.#index.row);
    this.#index = this.#model?.index(row, this.#index.column) ?? NO_INDEX;
    if (!this.isValid) this.clear();
  }
}
