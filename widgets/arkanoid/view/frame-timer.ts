import { BaseObject, Signal, type Widget } from 'slotkit';

/** Like `Timer`, but in time with the display that shows `widget`. */
export class FrameTimer extends BaseObject {
  static override className = 'FrameTimer';

  /** Carries the milliseconds since the last frame, which are 0 for the first of a run. */
  readonly timeout = new Signal<number>(this);
  #cancel: (() => void) | undefined;

  constructor(private readonly widget: Widget) {
    super(widget);
  }

  setActive(isActive: boolean): void {
    if (isActive && this.#cancel) return;
    this.#cancel?.();
    this.#cancel = undefined;
    if (isActive && !this.isDestroyed) this.#awaitFrame();
  }

  override destroy(): void {
    super.destroy();
    this.setActive(false);
  }

  #awaitFrame(last?: number): void {
    const display = this.widget.ownerDocument.defaultView ?? window;
    const request = display.requestAnimationFrame((now) => {
      this.#awaitFrame(now);
      this.timeout.emit(now - (last ?? now));
    });
    this.#cancel = () => display.cancelAnimationFrame(request);
  }
}
