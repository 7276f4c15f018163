// A form as a list of things to make, to call and to connect. `FormBuilder` carries it out, and
// `writeCode()` writes it down, so the two cannot disagree.
import type { Size } from 'slotkit';
import type { Setting } from '../tables/properties.js';
import type { Conversion } from '../tables/signals.js';

/** An object to be made with `new type(...args)`. */
export class Part {
  /** What the toolkit has for it. `type` is the same, or else the program's own class. */
  readonly base: new (...args: never[]) => object;

  /** Takes the place of the widget's own. */
  sizeHint?: Size;

  constructor(
    public type: new (...args: never[]) => object,
    /** Qt's class. For a promoted widget it is the base class. */
    readonly qtClass = '',
    readonly name = '',
    readonly args: unknown[] = [],
  ) {
    this.base = type;
  }

  is(type: abstract new (...args: never[]) => object): boolean {
    return this.base === type || this.base.prototype instanceof type;
  }
}

/** A member of a part, as an argument: a menu's `menuAction`. */
export class Member {
  constructor(
    readonly owner: Part,
    readonly key: string,
  ) {}
}

export interface Call {
  readonly target: Part;
  readonly setting: Setting;
  /** What a warning calls it, should it fail. */
  readonly subject?: string;
}

export interface Link {
  readonly sender: Part;
  readonly signal: string;
  readonly receiver: Part;
  method: string;
  /** Set if the method cannot take the signal as it comes, and needs a function in between. */
  readonly adapter?: {
    /** For each argument of the slot, the field of our signal's value that it is, or `''` for all. */
    readonly fields: readonly string[];
    readonly carries?: string;
    readonly conversions: Conversion[];
  };
  /** How many arguments the slot takes. */
  readonly arity: number;
  /** The slot's name in the file, and the whole connection in the file's words. */
  readonly slot: string;
  readonly subject: string;
}

const MOST_NAMES = 5;

export class Plan {
  /** The top widget comes first. What is no `BaseObject`, such as an item, is only in the calls. */
  readonly parts: Part[] = [];
  readonly calls: Call[] = [];
  readonly links: Link[] = [];
  readonly tabStops: Part[] = [];
  /** The width and the height that the form was drawn at. */
  size?: number[];
  readonly #named = new Map<string, Part>();
  readonly #problems = new Map<string, Set<string>>();

  constructor(readonly className: string) {}

  get top(): Part {
    return this.parts[0];
  }

  add(part: Part): Part {
    this.parts.push(part);
    if (part.name && !this.#named.has(part.name)) this.#named.set(part.name, part);
    return part;
  }

  find(name: string): Part | undefined {
    return this.#named.get(name);
  }

  call(target: Part, ...setting: Setting): void {
    this.calls.push({ target, setting });
  }

  style(target: Part, styles: Record<string, string>): void {
    for (const style of Object.entries(styles)) this.call(target, 'style.setProperty', ...style);
  }

  /** Notes a problem, and the name of an object that has it. */
  warn(problem: string, name = ''): void {
    const names = this.#problems.get(problem) ?? new Set();
    this.#problems.set(problem, name ? names.add(name) : names);
  }

  leaveOut(subject: string, name?: string): void {
    this.warn(`${subject} was left out`, name);
  }

  /** One sentence for each problem, however many objects have it. */
  get warnings(): string[] {
    return [...this.#problems].map(([problem, names]) => {
      const more = names.size > MOST_NAMES ? ` and ${names.size - MOST_NAMES} more` : '';
      const listed = [...names].slice(0, MOST_NAMES).join(', ');
      return `${problem}${listed && ` (${listed}${more})`}.`;
    });
  }
}
