// What the playground keeps in the browser. Each format has a version, and a fixture in the tests.
import { Settings, type Setting, type StoreProblem } from 'slotkit';
import { isProgram, type Program } from '../program.js';

export const settings = new Settings('slotkit-playground');

export const programAt = (key: string): Setting<Program | null> => ({
  key,
  version: 1,
  fallback: null,
  isValid: isProgram,
});

export const flagAt = (key: string): Setting<boolean> => ({
  key,
  version: 1,
  fallback: false,
  isValid: (value) => typeof value === 'boolean',
});

/** A learner's version of a program. There is none while it equals the original. */
export const workOn = (id: string): Setting<Program | null> => programAt(`work/${id}`);

/** A key for each exercise, so that two tabs cannot overwrite each other's progress. */
export const solved = (id: string, exercise: number): Setting<boolean> =>
  flagAt(`solved/${id}/${exercise}`);

const WHY_UNSAVED: Partial<Record<StoreProblem, string>> = {
  full: "this site's storage in the browser is full",
  newer: 'the work that is stored here comes from a newer version of the site',
};

export const whyUnsaved = (problem: StoreProblem): string =>
  WHY_UNSAVED[problem] ?? 'the browser lets this page store nothing';

/** Calls `listener` when another tab, or a restored file, may have changed the storage. */
export function watchStorage(listener: () => void): void {
  addEventListener('storage', listener);
  // A page that Back restores has missed the events.
  addEventListener('pageshow', listener);
}

/** A browser tells only the other tabs of a change. */
export function announceStorage(): void {
  dispatchEvent(new StorageEvent('storage'));
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the storage by itself. Firefox asks the user, so wait for work. */
export function askToPersist(): void {
  if (hasAskedToPersist || !isSecureContext) return;
  hasAskedToPersist = true;
  // A refusal leaves nothing to do.
  navigator.storage.persist().catch(() => undefined);
}
