import { isName, namesBetween } from './address.js';
import {
  CellError,
  finite,
  FUNCTIONS,
  OPERATORS,
  toNumber,
  type Value,
} from './values.js';

const MAX_LENGTH = 250;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const TOKEN = /[\d.]+(E[+-]?\d+)?|\w+|\S/g;

/** A calculation. `read` gives it the value of a cell. */
type Term<Result = Value> = (read: (name: string) => Value) => Result;

export interface Formula {
  /** The names of the cells that `evaluate` reads. */
  readonly inputs: ReadonlySet<string>;
  /** It may throw a `CellError`. */
  readonly evaluate: Term;
}

/** Reads what the user has typed: a number, a text, or a formula. */
export function parse(text: string): Formula {
  try {
    if (NUMBER.test(text.trim())) return constant(finite(Number(text)));
    if (!text.startsWith('=')) return constant(text);
    return new Parser().formula(text.slice(1));
  } catch (error) {
    if (error instanceof CellError) return constant(error);
    throw error;
  }
}

function constant(value: Value): Formula {
  return { inputs: new Set(), evaluate: () => value };
}

/** A method for each rule of the grammar. */
class Parser {
  readonly #inputs = new Set<string>();
  #tokens: string[] = [];

  formula(text: string): Formula {
    if (text.length > MAX_LENGTH) {
      throw new CellError('#SYNTAX', `Keep to ${MAX_LENGTH} characters.`);
    }
    this.#tokens = text.toUpperCase().match(TOKEN) ?? [];
    const evaluate = this.#sum();
    if (this.#tokens.length > 0) throw this.#expected('an operator');
    return { inputs: this.#inputs, evaluate };
  }

  #sum(): Term {
    return this.#chain(['+', '-'], () => this.#product());
  }

  #product(): Term {
    return this.#chain(['*', '/'], () => this.#factor());
  }

  /** Operands with operators between them, worked out from the left. */
  #chain(operators: string[], operand: () => Term): Term {
    let term = operand();
    while (operators.includes(this.#tokens[0])) {
      const [left, apply, right] = [
        term,
        OPERATORS[this.#next()],
        operand(),
      ];
      term = (read) =>
        finite(apply(toNumber(left(read)), toNumber(right(read))));
    }
    return term;
  }

  #factor(): Term {
    if (this.#skip('-')) {
      const term = this.#factor();
      return (read) => -toNumber(term(read));
    }
    if (this.#skip('(')) return this.#closed(this.#sum());
    if (NUMBER.test(this.#tokens[0])) {
      const number = finite(Number(this.#next()));
      return () => number;
    }
    if (this.#tokens[1] === '(') return this.#call();
    const name = this.#name();
    return (read) => read(name);
  }

  #call(): Term {
    const apply = FUNCTIONS.get(this.#tokens[0]);
    if (!apply) throw this.#expected([...FUNCTIONS.keys()].join(' or '));
    this.#tokens.splice(0, 2);
    const parts = [this.#argument()];
    while (this.#skip(',')) parts.push(this.#argument());
    return this.#closed((read) => {
      const values = parts.flatMap((part) => part(read));
      const notText = values.filter((value) => typeof value !== 'string');
      return finite(apply(notText.map(toNumber)));
    });
  }

  #argument(): Term<Value | Value[]> {
    if (this.#tokens[1] !== ':') return this.#sum();
    const [first, , last] = [this.#name(), this.#next(), this.#name()];
    const names = namesBetween(first, last);
    for (const name of names) this.#inputs.add(name);
    return (read) => names.map(read);
  }

  #name(): string {
    if (!isName(this.#tokens[0]))
      throw this.#expected('a number or a cell');
    this.#inputs.add(this.#tokens[0]);
    return this.#next();
  }

  #closed(term: Term): Term {
    if (!this.#skip(')')) throw this.#expected('")"');
    return term;
  }

  #next(): string {
    return this.#tokens.shift() ?? '';
  }

  #skip(token: string): boolean {
    return this.#tokens[0] === token && this.#next() === token;
  }

  #expected(wanted: string): CellError {
    const found = this.#tokens.length > 0 ? `"${this.#next()}"` : 'the end';
    return new CellError('#SYNTAX', `Expected ${wanted}, not ${found}.`);
  }
}
