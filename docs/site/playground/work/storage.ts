// What the playground keeps in the browser. Each format has a version, and a fixture in the tests.
import { Settings, type Setting } from 'slotkit';
import { isProgram, type Program } from '../program.js';

export const settings = new Settings('slotkit-playground');

const programAt = (key: string): Setting<Program | null> => ({
  key,
  version: 1,
  fallback: null,
  isValid: isProgram,
});

/** A learner's version of a program. There is none while it equals the original. */
export const workOn = (id: string): Setting<Program | null> => programAt(`work/${id}`);

/** The work that the last Reset replaced. */
export const beforeReset = (id: string): Setting<Program | null> => programAt(`reset/${id}`);

/** A key for each exercise, so that two tabs cannot overwrite each other's progress. */
export const solved = (id: string, exercise: number): Setting<boolean> => ({
  key: `solved/${id}/${exercise}`,
  version: 1,
  fallback: false,
  isValid: (value) => typeof value === 'boolean',
});

/** Calls `listener` when another tab may have changed the storage. */
export function watchStorage(listener: () => void): void {
  addEventListener('storage', listener);
  // A page that Back restores has missed the events.
  addEventListener('pageshow', listener);
}
