import { connect, setTabOrder, Signal, type BaseObject, type Widget } from 'slotkit';
import { Member, Part, type Call, type Link, type Plan } from './plan/plan.js';
import { CONVERSIONS, isOpenSlot } from './tables/signals.js';

type Method = (...args: unknown[]) => unknown;

const memberOf = (object: unknown, key: string): unknown =>
  (object as Record<string, unknown> | undefined)?.[key];

/** The names come from a file, so the compiler cannot check them. */
const connectByName = connect as (
  ...args: [BaseObject, string, BaseObject, string | Method]
) => unknown;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Carries out a plan. A step that fails becomes one of the plan's warnings, and the rest go on. */
export class FormBuilder {
  readonly failed = new Set<Call | Link>();
  readonly #plan: Plan;
  readonly #objects = new Map<Part, unknown>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** With `form`, that widget is the top one. */
  build(form?: Widget): Widget {
    const plan = this.#plan;
    for (const part of plan.parts) {
      const object = ((part === plan.top ? form : null) ?? this.#valueOf(part)) as BaseObject;
      const { name, sizeHint } = part;
      object.objectName = name;
      if (sizeHint) (object as Widget).sizeHint = () => sizeHint;
      this.#objects.set(part, object);
    }
    for (const call of plan.calls) this.#try(call, call.target.name, () => this.#call(call));
    const stops = plan.tabStops.map((part) => this.#valueOf(part) as Widget);
    stops.slice(1).forEach((stop, i) => setTabOrder(stops[i], stop));
    // Last, so that the file's own values set off no slot.
    for (const link of plan.links) this.#try(link, '', () => this.#connect(link));
    const top = this.#valueOf(plan.top) as Widget;
    this.#connectSlotsByName(top);
    return top;
  }

  /** `step` returns false if there is no such method, and throws if the method refuses. */
  #try(source: Call | Link, owner: string, step: () => boolean): void {
    let reason = '';
    try {
      if (step()) return;
    } catch (error) {
      reason = `: ${messageOf(error).replace(/\.$/, '')}`;
    }
    this.failed.add(source);
    const subject = source.subject ?? `The call of ${(source as Call).setting[0]}()`;
    this.#plan.warn(`${subject} was left out${reason}`, owner);
  }

  #valueOf(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#valueOf(item));
    if (value instanceof Member) return memberOf(this.#valueOf(value.owner), value.key);
    if (!(value instanceof Part)) return value;
    if (!this.#objects.has(value))
      this.#objects.set(value, Reflect.construct(value.type, value.args));
    return this.#objects.get(value);
  }

  #call({ target, setting: [path, ...args] }: Call): boolean {
    const keys = path.split('.');
    const owner = keys.slice(0, -1).reduce(memberOf, this.#valueOf(target));
    const method = memberOf(owner, keys[keys.length - 1]) as Method | undefined;
    method?.apply(
      owner,
      args.map((value) => this.#valueOf(value)),
    );
    return !!method;
  }

  #connect(link: Link): boolean {
    const { signal, method, adapter, slot } = link;
    const [sender, receiver] = [link.sender, link.receiver].map(
      (part) => this.#valueOf(part) as BaseObject,
    );
    if (!(memberOf(sender, signal) instanceof Signal)) throw new Error('there is no such signal');
    const member = memberOf(receiver, method);
    const isProgramsOwn =
      member !== Reflect.get(link.receiver.base.prototype as object, method, receiver);
    const isSlot =
      isProgramsOwn && link.receiver.type !== link.receiver.base
        ? typeof member === 'function' && method !== 'constructor'
        : isOpenSlot(member, link);
    if (!isSlot && !(member instanceof Signal)) throw new Error('there is no such slot');

    // The function takes the slot's name, which the inspector shows.
    const adapters: Record<string, Method> = {
      [slot]: (sent) => {
        let value = adapter?.carries ? memberOf(sender, adapter.carries) : sent;
        for (const conversion of adapter?.conversions ?? []) value = CONVERSIONS[conversion](value);
        const values =
          adapter?.fields.map((field) => (field ? memberOf(value, field) : value)) ?? [];
        if (member instanceof Signal) member.emit(values.length > 1 ? value : values[0]);
        else (member as Method).apply(receiver, values);
      },
    };
    connectByName(sender, signal, receiver, adapter ? adapters[slot] : method);
    return true;
  }

  /** Qt's `QMetaObject::connectSlotsByName`: `on_okButton_clicked()` gets `okButton.clicked`. */
  #connectSlotsByName(form: Widget): void {
    const plan = this.#plan;
    const names = new Set<string>();
    const end = plan.top.base.prototype as object;
    for (
      let level: object | null = form;
      level && level !== end;
      level = Reflect.getPrototypeOf(level)
    ) {
      for (const name of Object.getOwnPropertyNames(level)) names.add(name);
    }
    for (const name of names) {
      const [, senderName, signal] = /^on_(.+)_(.+)$/.exec(name) ?? [];
      if (!signal || typeof memberOf(form, name) !== 'function') continue;
      const sender = this.#valueOf(plan.find(senderName)) as BaseObject;
      if (memberOf(sender, signal) instanceof Signal) connectByName(sender, signal, form, name);
      else plan.warn(`The slot ${name}() matches no signal of the form`);
    }
  }
}
