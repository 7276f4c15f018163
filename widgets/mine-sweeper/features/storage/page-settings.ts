import { readSetup, SETUP_ATTRIBUTES, type Attributes } from '../../attributes.js';
import { isFixed } from '../../controllers/session.js';
import type { Puzzle } from '../../engine/puzzle.js';

/** What the element's attributes mean for storage. */
export interface PageSettings {
  readonly storageKey: string;
  /** The layout of the `board` attribute. */
  readonly board: Puzzle | null;
  /** The attributes that choose the board, as one text, and the same without `board`. */
  readonly setup: string;
  readonly ownSetup: string;
  readonly noGuess: string;
}

export function readPageSettings(element: Element, values: Attributes): PageSettings {
  const texts = SETUP_ATTRIBUTES.map((name) => element.getAttribute(name));
  // The element has reported the values that it refuses.
  const setup = readSetup(element, values, () => undefined);
  return {
    storageKey: values.storageKey ?? '',
    board: isFixed(setup) ? setup : null,
    setup: JSON.stringify(texts),
    ownSetup: JSON.stringify([...texts.slice(0, -1), null]),
    noGuess: String(values.noGuess),
  };
}
