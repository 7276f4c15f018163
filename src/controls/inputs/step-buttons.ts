import { htmlNode } from '../../widget/dom.js';

/** In milliseconds: how long a button is held before it repeats, and then between two steps. */
const [REPEAT_DELAY, REPEAT_INTERVAL] = [500, 80];

/** The two arrows of a spin box. They are for pointers: a keyboard has its own arrows. */
export class StepButtons {
  readonly #up = htmlNode('i');
  readonly #down = htmlNode('i');
  readonly element = htmlNode('div', { 'aria-hidden': 'true' }, this.#up, this.#down);
  readonly #field: HTMLInputElement;
  readonly #step: (steps: number) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(field: HTMLInputElement, step: (steps: number) => void) {
    this.#field = field;
    this.#step = step;
    this.#up.onpointerdown = (event) => this.#press(event, 1);
    this.#down.onpointerdown = (event) => this.#press(event, -1);
    // The field keeps the focus, and a long press is no call for a menu.
    const { element } = this;
    element.oncontextmenu = element.onmousedown = (event: Event) => event.preventDefault();
    element.onpointerup = element.onpointerout = () => clearTimeout(this.#timer);
  }

  setEnabled(canGoUp: boolean, canGoDown: boolean): void {
    this.#up.toggleAttribute('data-off', !canGoUp);
    this.#down.toggleAttribute('data-off', !canGoDown);
  }

  #press({ button, pointerType }: PointerEvent, steps: number): void {
    if (button !== 0) return;
    if (pointerType === 'touch' && !this.#field.matches(':focus')) this.#keepKeyboardAway();
    this.#field.focus();
    this.#repeat(steps, REPEAT_DELAY);
  }

  /** It ends with the focus too, since a slot may open a dialog, which gets the release. */
  #repeat(steps: number, delay: number): void {
    clearTimeout(this.#timer);
    if (!this.#field.matches(':focus')) return;
    this.#timer = setTimeout(() => this.#repeat(steps, REPEAT_INTERVAL), delay);
    this.#step(steps);
  }

  /** A phone's keyboard comes only when the text itself is tapped. */
  #keepKeyboardAway(): void {
    const field = this.#field;
    const { inputMode } = field;
    field.inputMode = 'none';
    field.onblur = field.onpointerdown = () => {
      field.inputMode = inputMode;
      field.onblur = field.onpointerdown = null;
    };
  }
}
