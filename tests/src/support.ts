import { BaseObject, Signal } from 'slotkit';
import { onTestFinished, vi } from 'vitest';

export class Counter extends BaseObject {
  valueChanged = new Signal(this);
  value = 0;

  setValue(value) {
    if (value === this.value) return;
    this.value = value;
    this.valueChanged.emit(value);
  }
}

/** Replaces a global until the end of this test. */
export function stubGlobal(name, value) {
  vi.stubGlobal(name, value);
  onTestFinished(() => vi.unstubAllGlobals());
}

/** The messages of the errors that are reported as uncaught during this test. */
export function uncaughtErrors() {
  const messages = [];
  stubGlobal('reportError', (error) => messages.push(error.message));
  return messages;
}

export function fail(message) {
  throw new Error(message);
}
