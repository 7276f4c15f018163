// "Show as code": what `uic` does for C++. No entry of the package imports this.
import * as slotkit from 'slotkit';
import { readFile } from '../file/read-file.js';
import { childOf, childrenOf, wordIn } from '../file/xml.js';
import { FormBuilder } from '../form-builder.js';
import { planForm } from '../plan/plan-form.js';
import { Member, Part, type Link, type Plan } from '../plan/plan.js';
import { RichLabel } from '../rich-label.js';
import richLabelSource from '../rich-label.ts?raw';
import { isOpenSlot, type Conversion } from '../tables/signals.js';
import { comment, identifierOf, list, quote, uniqueIn } from './syntax.js';

const CLASS_NAMES = new Map<unknown, string>(
  Object.entries({ ...slotkit, RichLabel }).map(([name, value]) => [value, name]),
);

const CONVERSIONS: Record<Conversion, (value: string) => string> = {
  negated: (value) => `!${value}`,
  checkState: (value) => `['Unchecked', 'PartiallyChecked', 'Checked'].indexOf(${value})`,
  dialogCode: (value) => `Number(${value} === 'accepted')`,
};

/** Names that the written module has another use for, besides the toolkit's. */
const TAKEN_CLASS = /^(Object|Number|Infinity|NaN|Readonly|Record|RichLabel|TextRun|UiText)$/;
/** The written class's own field, and what the compiler knows of an element that a browser may lack. */
const TAKEN_MEMBER = /^(ui|autocorrect|on[a-z]+)$/;

export interface WrittenForm {
  readonly className: string;
  readonly code: string;
  /** The designed size of a main window, which `show()` alone would not keep. */
  readonly windowSize?: number[];
}

/** A module with one class, which builds what `UiLoader` builds from the same file. */
export function writeCode(input: string | Uint8Array): WrittenForm {
  const plan = planForm(input);
  const slots = nameOwnSlots(plan, readFile(input).ui);
  // A trial run shows which steps fail. They are left out, so that the code compiles and runs.
  const builder = new FormBuilder(plan);
  const trial = class extends (plan.top.base as typeof slotkit.Widget) {};
  for (const slot of slots) Reflect.set(trial.prototype, slot, () => undefined);
  plan.top.type = trial;
  builder.build().destroy();
  return new CodeWriter(plan, builder.failed, slots).write();
}

/**
 * The methods to write for the slots that the file expects of the form's own class. One whose name a
 * widget has a use for gets another, in its links too: `move()` becomes `moveSlot()`.
 */
function nameOwnSlots({ links, top }: Plan, ui: Element): string[] {
  const listed = childrenOf(childOf(ui, 'slots'), 'slot').map((one) => wordIn(one).split('(')[0]);
  const plain = new (top.base as typeof slotkit.Widget)();
  const own = links.filter((link) => {
    const { receiver, method, slot } = link;
    if (receiver !== top) return false;
    const member: unknown = Reflect.get(plain, method);
    // These two carry what no signal of a file can give them.
    const isSignal = member instanceof slotkit.Signal && !/^(finished|destroyed)$/.test(method);
    return listed.includes(slot) || !(isSignal || isOpenSlot(member, link));
  });
  const isFree = (name: string): boolean =>
    name === identifierOf(name) && !(name in plain) && !TAKEN_MEMBER.test(name);
  const taken = new Set(own.map(({ slot }) => slot).filter(isFree));
  const methods = new Map<string, string>();
  for (const link of own) {
    const { slot } = link;
    link.method =
      methods.get(slot) ?? (isFree(slot) ? slot : uniqueIn(taken, `${identifierOf(slot)}Slot`));
    methods.set(slot, link.method);
  }
  plain.destroy();
  return [...methods.values()];
}

class CodeWriter {
  readonly #imports = new Set(['Widget']);
  readonly #fields = new Map<Part, string>();
  /** The items and the palettes that have a variable. */
  readonly #locals = new Map<Part, string>();

  constructor(
    private readonly plan: Plan,
    private readonly failed: ReadonlySet<object>,
    private readonly slots: string[],
  ) {
    const taken = new Set(['__proto__']);
    for (const part of plan.parts.slice(1)) {
      const wanted = part.name || this.#classOf(part).replace(/^./, (first) => first.toLowerCase());
      this.#fields.set(part, uniqueIn(taken, identifierOf(wanted)));
    }
  }

  write(): WrittenForm {
    const { plan } = this;
    const base = this.#classOf(plan.top);
    const fields = [...this.#fields].map(([part, field]) => `    ${field}: ${this.#new(part)},`);
    const body = [
      this.#names(),
      ...this.#calls(),
      this.#sizeHints(),
      this.#tabOrder(),
      this.#connections(),
    ]
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.map((line) => `    ${line.replaceAll('\n', '\n    ')}`).join('\n'));
    const wanted = identifierOf(
      (plan.className || plan.top.name || 'Form').replace(/^.*::/, ''),
    ).replace(/^./, (first) => first.toUpperCase());
    // Designer's usual names, such as MainWindow, are the toolkit's too.
    const className = wanted in slotkit || TAKEN_CLASS.test(wanted) ? `My${wanted}` : wanted;
    const superArguments = [...plan.top.args.map((value) => this.#value(value)), 'parent'];
    const helper = this.#richLabel();
    const lines = [
      list('import { ', [...this.#imports].sort(), " } from 'slotkit';", 0),
      '',
      ...helper,
      ...plan.warnings.flatMap(comment),
      `export class ${className} extends ${base} {`,
      '  readonly ui = {',
      ...fields,
      '  };',
      '',
      '  constructor(parent: Widget | null = null) {',
      `    super(${superArguments.join(', ')});`,
      body.join('\n\n'),
      '  }',
      ...this.slots.flatMap((slot) => [
        '',
        `  ${slot}(...values: unknown[]): void {`,
        `    console.log(${quote(`Write the slot ${slot}().`)}, ...values.filter((value) => value !== undefined));`,
        '  }',
      ]),
      '}',
      '',
    ];
    const windowSize = plan.top.base === slotkit.MainWindow ? plan.size : undefined;
    return { className, code: lines.join('\n'), windowSize };
  }

  /** The toolkit has no such class, so the module brings it along. */
  #richLabel(): string[] {
    if (!this.#imports.delete('RichLabel')) return [];
    this.#imports.add('Label').add('type UiText');
    return [richLabelSource.replace(/^import .*\s+/, '').replace(/^export /gm, '')];
  }

  #names(): string[] {
    const renamed = [...this.#fields].filter(([part, field]) => part.name && part.name !== field);
    const ofFields = [
      'const { ui } = this;',
      'for (const [name, object] of Object.entries(ui)) object.objectName = name;',
      ...renamed.map(([part]) => `${this.#value(part)}.objectName = ${quote(part.name)};`),
    ];
    return [
      ...(this.#fields.size > 0 ? ofFields : []),
      `this.objectName = ${quote(this.plan.top.name)};`,
    ];
  }

  /** A paragraph begins where an object is first mentioned. */
  #calls(): string[][] {
    const paragraphs: string[][] = [];
    const seen = new Set<unknown>();
    for (const call of this.plan.calls) {
      if (this.failed.has(call)) continue;
      const [method, ...args] = call.setting;
      const { size } = seen;
      for (const value of [call.target, ...args]) {
        if (value === this.plan.top || this.#fields.has(value as Part)) seen.add(value);
      }
      if (seen.size > size && paragraphs.at(-1)?.length !== 1) paragraphs.push([]);
      const { target } = call;
      if (target !== this.plan.top && !this.#fields.has(target) && !this.#locals.has(target)) {
        const name = `${target.qtClass === 'Item' ? 'item' : 'palette'}${this.#locals.size + 1}`;
        paragraphs.at(-1)?.push(`const ${name} = ${this.#new(target)};`);
        this.#locals.set(target, name);
      }
      const values = args.map((value) => this.#value(value));
      paragraphs.at(-1)?.push(list(`${this.#value(call.target)}.${method}(`, values, ');'));
    }
    return paragraphs;
  }

  #sizeHints(): string[] {
    return this.plan.parts
      .filter((part) => part.sizeHint)
      .map((part) => `${this.#value(part)}.sizeHint = () => (${this.#value(part.sizeHint)});`);
  }

  #tabOrder(): string[] {
    const stops = this.plan.tabStops.map((part) => this.#value(part));
    return stops.slice(1).map((stop, i) => `${this.#import('setTabOrder')}(${stops[i]}, ${stop});`);
  }

  #connections(): string[] {
    return this.plan.links
      .filter((link) => !this.failed.has(link))
      .map((link) => {
        const ends = [this.#value(link.sender), quote(link.signal), this.#value(link.receiver)];
        return list(`${this.#import('connect')}(`, [...ends, this.#slot(link)], ');');
      });
  }

  #slot({ sender, receiver, method, adapter }: Link): string {
    if (!adapter) return quote(method);
    const { fields, carries, conversions } = adapter;
    const sent = carries ? `${this.#value(sender)}.${carries}` : 'value';
    const value = conversions.reduce((code, conversion) => CONVERSIONS[conversion](code), sent);
    const values = fields.map((field) => (field ? `${value}.${field}` : value));
    const parameter = fields.length > 0 && !carries ? 'value' : '';
    const isSignal = Reflect.get(new receiver.base(), method) instanceof slotkit.Signal;
    return `(${parameter}) => ${this.#value(receiver)}.${method}${isSignal ? '.emit' : ''}(${values.join(', ')})`;
  }

  #value(value: unknown): string {
    if (value === this.plan.top) return 'this';
    if (value instanceof Member) return `${this.#value(value.owner)}.${value.key}`;
    if (value instanceof Part) {
      const field = this.#fields.get(value);
      return field ? `ui.${field}` : (this.#locals.get(value) ?? this.#new(value));
    }
    if (Array.isArray(value))
      return list(
        '[',
        value.map((item) => this.#value(item)),
        ']',
      );
    if (typeof value === 'string') return quote(value);
    if (typeof value !== 'object' || !value) return String(value);
    const given = Object.entries(value).filter(([, field]) => field !== undefined);
    return `{ ${given.map(([key, field]) => `${key === identifierOf(key) ? key : quote(key)}: ${this.#value(field)}`).join(', ')} }`;
  }

  #new(part: Part): string {
    return `new ${this.#classOf(part)}(${part.args.map((value) => this.#value(value)).join(', ')})`;
  }

  #classOf(part: Part): string {
    return this.#import(CLASS_NAMES.get(part.base) ?? 'Widget');
  }

  #import(name: string): string {
    this.#imports.add(name);
    return name;
  }
}
