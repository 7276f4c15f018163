import { firstValueFrom, throwError, throwIfEmpty, timeout, type Subscription } from 'rxjs';
import { Signal } from '../core/signal.js';

/** Qt's `QSignalSpy`: records what a signal emits from now on. */
export class SignalSpy<T> {
  /** Every value so far, oldest first. */
  readonly values: T[] = [];
  readonly #signal: Signal<T>;
  readonly #subscription: Subscription;

  constructor(signal: Signal<T>) {
    if (!(signal instanceof Signal)) {
      throw new TypeError('A SignalSpy takes the signal itself: new SignalSpy(button.clicked).');
    }
    this.#signal = signal;
    this.#subscription = signal.asObservable().subscribe((value) => this.values.push(value));
  }

  get count(): number {
    return this.values.length;
  }

  /** The next value. Rejects after `ms` milliseconds, or when the signal's owner is destroyed. */
  wait(ms = 5000): Promise<T> {
    const late = (): Error => new Error(`Timed out: the signal was not emitted within ${ms} ms.`);
    const gone = (): Error => new Error('The signal was disconnected, or its owner destroyed.');
    return firstValueFrom(
      this.#signal
        .asObservable()
        .pipe(timeout({ first: ms, with: () => throwError(late) }), throwIfEmpty(gone)),
    );
  }

  /** Stops recording, and keeps the values. */
  stop(): void {
    this.#subscription.unsubscribe();
  }
}
