import { BaseObject, connect, Signal, Timer } from 'slotkit';

export class Countdown extends BaseObject {
  static override className = 'Countdown';

  readonly ticked = new Signal<number>(this);
  readonly finished = new Signal(this);
  readonly #timer = new Timer(this);
  #left = 0;

  constructor(parent: BaseObject | null = null) {
    super(parent);
    connect(this.#timer, 'timeout', this, 'tick');
  }

  start(): void {
    this.#left = 3;
    this.#timer.start(1000);
    this.ticked.emit(this.#left);
  }

  tick(): void {
    this.ticked.emit(--this.#left);
    if (this.#left > 0) return;
    this.#timer.stop();
    this.finished.emit();
  }
}
