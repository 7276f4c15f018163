// What a check drives the learner's program with.
import { BaseObject, traceDeliveries, Widget, type Connection } from 'slotkit';
import { importFile } from '../frame/modules.js';
import type { CheckJob, Message } from '../frame/protocol.js';
import type { Files } from '../program.js';
import { installClock } from './clock.js';
import { controlOf, sendKey, sendMouse, sendText, type Button, type Point } from './input.js';

/** Says what is still wrong with an answer. */
export class Unsolved extends Error {}

type Class<T> = abstract new (...args: never[]) => T;

/** The program's time that passes after each input: enough for queued calls and a few frames. */
const SETTLE_MS = 50;

/** The same numbers in every run, so that a check that passes once passes again. */
function seedRandom(): void {
  let state = 20_240_229;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const tree = (object: BaseObject): BaseObject[] => [object, ...object.childObjects.flatMap(tree)];

export class App {
  /** Every delivery of a signal so far, oldest first. */
  readonly deliveries: { readonly connection: Connection; readonly value: unknown }[] = [];
  /** The learner's files, for what an exercise forbids. Judge all else by behaviour. */
  readonly files: Files;
  /** Unless a check sets this, a program that throws or prints an error has not solved it. */
  allowsErrors = false;
  readonly #advance = installClock();
  readonly #entry: string;
  readonly #original: Files;
  readonly #printed: readonly Message[];

  constructor(entry: string, { files, original }: CheckJob, printed: readonly Message[]) {
    this.#entry = entry;
    this.files = files;
    this.#original = original;
    this.#printed = printed;
    seedRandom();
    traceDeliveries({ before: (connection, value) => this.deliveries.push({ connection, value }) });
  }

  /** Runs the program. Before this, a check may spy on the program's classes. */
  async start(): Promise<void> {
    await importFile(this.#entry).catch(reportError);
    await this.wait(SETTLE_MS);
  }

  /** Ends the check with `otherwise`, unless `condition` holds. */
  expect(condition: unknown, otherwise: string): asserts condition {
    if (!condition) throw new Unsolved(otherwise);
  }

  /** Ends the check if the learner has changed one of these files by more than its spacing. */
  expectUnchanged(names: string[], otherwise: string): void {
    const bare = (text = ''): string => text.replace(/\/\/.*|\s/g, '');
    const isSame = (name: string): boolean => bare(this.files[name]) === bare(this.#original[name]);
    this.expect(names.every(isSame), otherwise);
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
    const name = (Reflect.get(type, 'className') as string | undefined) ?? type.name;
    const which = text ? ` that says "${text.source.replace(/[\\^$]/g, '')}"` : '';
    this.expect(
      found,
      otherwise ?? `The lesson's ${name}${which} is gone, and the check needs it.`,
    );
    return found;
  }

  /** What a widget shows, or failing that its accessible name. For an action, its text. */
  textOf(object: BaseObject): string {
    if (!(object instanceof Widget)) {
      const { text } = object as { text?: unknown };
      return typeof text === 'string' ? text.replace('&', '') : '';
    }
    const control = controlOf(object) as Partial<HTMLInputElement>;
    return (object.innerText || control.ariaLabel || control.labels?.[0]?.innerText || '').trim();
  }

  /** All the text that the program shows. */
  get text(): string {
    return document.body.innerText;
  }

  /** What the program has printed or thrown, a line each. */
  get console(): string[] {
    return this.#printed.map(({ text }) => text);
  }

  box(widget: Widget): DOMRect {
    return widget.getBoundingClientRect();
  }

  /** The places where a widget's own `Painter` has left a colour that `matches`. Each part is 0 to 255. */
  pixels(widget: Widget, matches: (red: number, green: number, blue: number) => boolean): Point[] {
    const canvas = widget.querySelector<HTMLCanvasElement>(':scope > [aria-hidden] > canvas');
    if (!canvas?.width || !canvas.height) return [];
    const { width, height } = canvas;
    const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
      0,
      0,
      width,
      height,
    );
    const ratio = width / this.box(widget).width;
    const found: Point[] = [];
    for (let i = 0; i < width * height; i++) {
      const [red, green, blue, alpha] = data.subarray(4 * i, 4 * i + 4);
      if (alpha > 127 && matches(red, green, blue)) {
        found.push({ x: (i % width) / ratio, y: Math.floor(i / width) / ratio });
      }
    }
    return found;
  }

  /** Lets the program's time pass, at once. */
  async wait(ms: number): Promise<void> {
    await this.#advance(ms);
    const error = this.#printed.find(({ level }) => level === 'error');
    this.expect(this.allowsErrors || !error, 'The program has an error.');
  }

  /** Clicks in the middle of a widget, or `at` a point in it. */
  click(widget: Widget, { at, button }: { at?: Point; button?: Button } = {}): Promise<void> {
    for (const step of ['down', 'up', 'click'] as const) sendMouse(widget, step, at, button);
    return this.wait(SETTLE_MS);
  }

  /** One step of the mouse: a drag is `down`, any number of `drag`, and `up`. */
  mouse(widget: Widget, step: 'hover' | 'down' | 'drag' | 'up', at?: Point): Promise<void> {
    sendMouse(widget, step, at);
    return this.wait(SETTLE_MS);
  }

  /** Presses keys, such as `3` or `Ctrl+Z`, as if the widget had the focus. They type nothing. */
  press(widget: Widget, keys: string): Promise<void> {
    sendKey(widget, keys);
    return this.wait(SETTLE_MS);
  }

  /** Replaces the text of a field, or the value of a spin box, a slider or a combo box. */
  fill(widget: Widget, text: string): Promise<void> {
    sendText(widget, text);
    return this.wait(SETTLE_MS);
  }
}
