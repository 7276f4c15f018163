// What a check drives the learner's program with.
import { BaseObject, Widget } from 'slotkit';
import { importFile } from '../frame/modules.js';
import type { Message } from '../frame/protocol.js';
import { installClock, realPause } from './clock.js';
import { controlOf, sendKey, sendMouse, sendText, type Button, type Point } from './input.js';
import { pixelsOf, type ColourTest } from './pixels.js';
import { misplacement } from './placement.js';

/** Says what is still wrong with an answer. */
export class Unsolved extends Error {}

type Class<T> = abstract new (...args: never[]) => T;

/** The program's time that passes after each input: enough for queued calls and a few frames. */
const SETTLE_MS = 50;

/** The program's time for which a check waits on an `await` at the top of a file. */
const LONGEST_START_MS = 12_000;

/** The same numbers in every run, so that a check that passes once passes again. */
function seedRandom(): void {
  let state = 20_240_229;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const tree = (object: BaseObject): BaseObject[] => [object, ...object.childObjects.flatMap(tree)];

const nameOf = (type: { name: string; className?: string }): string =>
  (Object.hasOwn(type, 'className') && type.className) || type.name;

export class App {
  /** Unless a check sets this, a program that throws or prints an error has not solved it. */
  allowsErrors = false;
  readonly #clock = installClock();
  readonly #entry: string;
  readonly #printed: readonly Message[];

  constructor(entry: string, printed: readonly Message[]) {
    this.#entry = entry;
    this.#printed = printed;
    seedRandom();
  }

  /** Runs the program. Before this, a check may spy on the program's classes. */
  async start(): Promise<void> {
    const run = importFile(this.#entry).catch(reportError);
    const hasEnded = (): Promise<boolean> =>
      Promise.race([run.then(() => true), realPause().then(() => false)]);
    // A program that has begun and not ended waits for a timer, or for a dialog.
    const hasBegun = (): boolean => this.#clock.hasTimers() || document.body.childElementCount > 0;
    for (let waited = 0; waited < LONGEST_START_MS && !(await hasEnded());) {
      if (!hasBegun()) continue;
      await this.wait(500);
      waited += 500;
    }
    await this.wait();
    this.expectUsable();
  }

  /** Ends the check with `otherwise`, unless `condition` holds. */
  expect(condition: unknown, otherwise: string): asserts condition {
    if (!condition) throw new Unsolved(otherwise);
  }

  /** Ends the check if a widget lies over another. Every check asks this at its start and end. */
  expectUsable(): void {
    const fault = misplacement(this.all(Widget), (widget) => {
      const text = this.textOf(widget);
      return /^.{1,30}$/.test(text) ? `"${text}"` : `a \`${nameOf(widget.constructor)}\``;
    });
    this.expect(!fault, fault ?? '');
  }

  /** The objects of a class under the page's windows, whose text matches. Widgets must be on show. */
  all<T extends BaseObject>(type: Class<T>, text = /(?:)/): T[] {
    const windows = [...document.body.querySelectorAll('*')].filter(
      (node): node is Widget => node instanceof Widget && !node.parentWidget,
    );
    return windows
      .flatMap(tree)
      .filter((object): object is T => object instanceof type)
      .filter((object) => !(object instanceof Widget) || object.isVisible)
      .filter((object) => text.test(this.textOf(object)));
  }

  /** The first of `all()`. If there is none, the check ends with `otherwise`. */
  find<T extends BaseObject>(type: Class<T>, text?: RegExp, otherwise?: string): T {
    const found = this.all(type, text).at(0);
    const which = text ? ` that says "${text.source.replace(/[\\^$]/g, '')}"` : '';
    this.expect(
      found,
      otherwise ?? `The lesson's ${nameOf(type)}${which} is gone, and the check needs it.`,
    );
    return found;
  }

  /** What a widget shows, or failing that its accessible name. For an action, its text. */
  textOf(object: BaseObject): string {
    if (!(object instanceof Widget)) {
      const { text } = object as { text?: unknown };
      return typeof text === 'string' ? text.replace(/&(\S)/g, '$1') : '';
    }
    const control = controlOf(object) as Partial<HTMLInputElement>;
    return (object.innerText || control.ariaLabel || control.labels?.[0]?.innerText || '').trim();
  }

  /** All the text that the program shows. */
  get text(): string {
    return document.body.innerText;
  }

  /** What the program has printed or thrown. */
  get console(): readonly Message[] {
    return this.#printed;
  }

  /** The top-level widget that holds a widget. */
  windowOf(widget: Widget): Widget {
    return widget.parentWidget ? this.windowOf(widget.parentWidget) : widget;
  }

  box(widget: Widget): DOMRect {
    return widget.getBoundingClientRect();
  }

  /** The places where a widget has painted a colour that `matches`. */
  pixels(widget: Widget, matches: ColourTest): Point[] {
    return pixelsOf(widget, matches);
  }

  /** Lets the program's time pass, at once. By default it is enough for queued calls and paints. */
  async wait(ms = SETTLE_MS): Promise<void> {
    await this.#clock.advance(ms);
    const error = this.#printed.find(({ level }) => level === 'error');
    this.expect(this.allowsErrors || !error, 'The program has an error.');
  }

  /** Clicks in the middle of a widget, or `at` a point in it. */
  click(widget: Widget, { at, button }: { at?: Point; button?: Button } = {}): Promise<void> {
    for (const step of ['down', 'up', 'click'] as const) sendMouse(widget, step, at, button);
    return this.wait();
  }

  /** One step of the mouse: a drag is `down`, any number of `drag`, and `up`. */
  mouse(widget: Widget, step: 'hover' | 'down' | 'drag' | 'up', at?: Point): Promise<void> {
    sendMouse(widget, step, at);
    return this.wait();
  }

  /** Presses keys, such as `3` or `Ctrl+Z`, as if the widget had the focus. They type nothing. */
  press(widget: Widget, keys: string): Promise<void> {
    sendKey(widget, keys);
    return this.wait();
  }

  /** Replaces the text of a field or the value of a slider, or chooses a combo box's item by its text. */
  fill(widget: Widget, text: string): Promise<void> {
    sendText(widget, text);
    return this.wait();
  }
}
