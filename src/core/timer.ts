import { BaseObject } from './base-object.js';
import { connectPrivate } from './connect-private.js';
import { connect } from './connect.js';
import { Signal } from './signal.js';

/** Qt's `QTimer`. Give it a parent, and it stops when the parent is destroyed. */
export class Timer extends BaseObject {
  static override className = 'Timer';

  readonly timeout = new Signal(this);
  #interval = 0;
  #singleShot = false;
  #handle: ReturnType<typeof setInterval> | undefined;

  /** Calls a slot once after `ms`, unless the receiver is destroyed by then. */
  static singleShot(ms: number, slot: () => unknown): void;
  static singleShot<Receiver extends BaseObject>(
    ms: number,
    receiver: Receiver,
    slot: (keyof Receiver & string) | (() => unknown),
  ): void;
  static singleShot(ms: number, receiver: BaseObject | (() => unknown), slot?: unknown): void {
    const isAlone = typeof receiver === 'function';
    const timer = new Timer(isAlone ? null : receiver);
    connect(timer, 'timeout', isAlone ? timer : receiver, (slot ?? receiver) as () => unknown);
    connectPrivate(timer, 'timeout', timer, 'destroy');
    timer.start(ms);
  }

  /** In milliseconds. */
  get interval(): number {
    return this.#interval;
  }

  get isActive(): boolean {
    return this.#handle !== undefined;
  }

  /** A running timer starts over with the new interval. */
  setInterval(ms: number): void {
    this.#interval = ms;
    if (this.isActive) this.start();
  }

  /** A single-shot timer stops just before it emits, so its slot can start it again. */
  setSingleShot(singleShot: boolean): void {
    this.#singleShot = singleShot;
  }

  /** Starts the timer, or starts it over. */
  start(ms: number = this.#interval): void {
    this.stop();
    if (this.isDestroyed) return;
    this.#interval = ms;
    this.#handle = setInterval(() => {
      if (this.#singleShot) this.stop();
      this.timeout.emit();
    }, ms);
  }

  stop(): void {
    clearInterval(this.#handle);
    this.#handle = undefined;
  }

  override destroy(): void {
    super.destroy();
    this.stop();
  }
}
