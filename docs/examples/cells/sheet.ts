import { parse, type Formula } from './formula.js';
import { CellError, type Value } from './values.js';

interface Cell {
  readonly name: string;
  /** The cells whose formulas read this one. */
  readonly readers: Set<Cell>;
  text: string;
  formula: Formula;
  value: Value;
}

const CYCLE = new CellError('#CYCLE', 'A formula needs its own result.');

/** The cells, and which depends on which. It knows nothing of widgets. */
export class Sheet {
  readonly #cells = new Map<string, Cell>();

  text(name: string): string {
    return this.#cells.get(name)?.text ?? '';
  }

  value(name: string): Value {
    return this.#cells.get(name)?.value ?? '';
  }

  /** Returns the names of the cells that it has worked out again. */
  setText(name: string, text: string): string[] {
    const cell = this.#cell(name);
    for (const input of cell.formula.inputs)
      this.#cell(input).readers.delete(cell);
    cell.text = text;
    cell.formula = parse(text);
    for (const input of cell.formula.inputs)
      this.#cell(input).readers.add(cell);
    return this.#recalculate(cell).map((stale) => stale.name);
  }

  #recalculate(edited: Cell): Cell[] {
    // Each stale cell, with the number of stale cells that it waits for.
    // A loop over a map or an array also visits what is added meanwhile.
    const waiting = new Map([[edited, 0]]);
    for (const cell of waiting.keys()) {
      // A cell whose turn never comes is on a cycle, or behind one.
      cell.value = CYCLE;
      for (const reader of cell.readers) {
        waiting.set(reader, (waiting.get(reader) ?? 0) + 1);
      }
    }

    const ready = waiting.get(edited) === 0 ? [edited] : [];
    for (const cell of ready) {
      cell.value = this.#evaluate(cell.formula);
      for (const reader of cell.readers) {
        waiting.set(reader, (waiting.get(reader) ?? 0) - 1);
        if (waiting.get(reader) === 0) ready.push(reader);
      }
    }
    return [...waiting.keys()];
  }

  #evaluate({ inputs, evaluate }: Formula): Value {
    if ([...inputs].some((name) => this.value(name) === CYCLE))
      return CYCLE;
    try {
      return evaluate((name) => this.value(name));
    } catch (error) {
      if (error instanceof CellError) return error;
      throw error;
    }
  }

  #cell(name: string): Cell {
    const cell = this.#cells.get(name) ?? {
      name,
      readers: new Set(),
      text: '',
      formula: parse(''),
      value: '',
    };
    this.#cells.set(name, cell);
    return cell;
  }
}
