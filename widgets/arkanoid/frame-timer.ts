import { BaseObject, Signal } from 'slotkit';

/** Like `Timer`, but in time with the display. */
export class FrameTimer extends BaseObject {
  static override className = 'FrameTimer';

  /** Carries the milliseconds since the last frame, which are 0 for the first after `start()`. */
  readonly timeout = new Signal<number>(this);
  #request: number | undefined;

  /** Does nothing while it runs. */
  start(): void {
    if (this.#request === undefined && !this.isDestroyed) this.#awaitFrame();
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }

  override destroy(): void {
    super.destroy();
    this.stop();
  }

  #awaitFrame(last?: number): void {
    this.#request = requestAnimationFrame((now) => {
      this.#awaitFrame(now);
      this.timeout.emit(now - (last ?? now));
    });
  }
}
