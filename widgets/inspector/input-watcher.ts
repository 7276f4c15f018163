import type { Input } from './model/delivery.js';

/** The browser's events for one act of the user. Each of the first list begins an act. */
const STARTS = ['pointerdown', 'keydown', 'paste', 'drop'];
const SEQUELS = ['mousedown', 'pointermove', 'pointerup', 'mouseup', 'keyup'];
/** These follow a press or a release at once. A script or a screen reader sends them alone. */
const RESULTS = ['click', 'dblclick', 'contextmenu', 'input', 'change'];
const RESULT_MS = 100;

/** Tells which click or key the page is handling. It only listens, and changes no event. */
export class InputWatcher {
  /** The inputs that began with each key, by its code, and with the pointer. */
  readonly #begun = new Map<string, Input>();
  #last: { input: Input; event: WeakRef<Event>; time: number } | undefined;
  #watch: AbortController | undefined;

  /** The use of `inspector` itself is no input to the program. */
  constructor(private readonly inspector: Element) {}

  /** `null` between events, as when a timer runs. */
  get current(): Input | null {
    return this.#last?.event.deref()?.eventPhase ? this.#last.input : null;
  }

  start(): void {
    const { signal } = (this.#watch = new AbortController());
    const page = this.inspector.ownerDocument.defaultView;
    for (const type of [...STARTS, ...SEQUELS, ...RESULTS]) {
      page?.addEventListener(type, this, { capture: true, passive: true, signal });
    }
  }

  stop(): void {
    this.#watch?.abort();
  }

  handleEvent(event: Event): void {
    const isHover = event.type === 'pointermove' && (event as PointerEvent).buttons === 0;
    if (this.current || isHover || event.composedPath().includes(this.inspector)) return;
    const input = this.#inputOf(event);
    if (input) this.#last = { input, event: new WeakRef(event), time: event.timeStamp };
  }

  #inputOf(event: Event): Input | undefined {
    const { code = 'pointer', repeat } = event as Partial<KeyboardEvent>;
    if (repeat || SEQUELS.includes(event.type)) return this.#begun.get(code);
    if (RESULTS.includes(event.type)) {
      const isPrompt = this.#last && event.timeStamp - this.#last.time < RESULT_MS;
      return event.isTrusted && isPrompt ? this.#last?.input : describe(event);
    }
    const input = describe(event);
    this.#begun.set(code, input);
    return input;
  }
}

function describe(event: Event): Input {
  if (event.type === 'keydown') return { kind: 'key', key: keysOf(event) };
  if (event.type === 'paste' || event.type === 'drop') return { kind: event.type };
  const { button, pointerType } = event as Partial<PointerEvent>;
  if (button === undefined) return { kind: 'edit' };
  if (pointerType === 'touch') return { kind: 'tap' };
  return { kind: button === 2 ? 'rightClick' : 'click' };
}

/** Filling in a form from the browser's memory sends key events that have no key. */
function keysOf({ key = '', ctrlKey, metaKey }: Partial<KeyboardEvent>): string {
  if (key.length !== 1) return key;
  return `${ctrlKey ? 'Ctrl+' : metaKey ? '⌘' : ''}${key === ' ' ? 'Space' : key.toUpperCase()}`;
}
