// The shapes of all that the game keeps in `localStorage`. docs/arkanoid.md describes them.
import type { Setting } from 'slotkit';
import type { Checkpoint } from './engine/campaign.js';

export interface SavedGame {
  /** Milliseconds since 1970. */
  readonly time: number;
  /** The id of the set of levels. */
  readonly levels: string;
  /** The level's name. */
  readonly name: { readonly en: string; readonly ru: string };
  readonly checkpoint: Checkpoint;
}

export interface Winner {
  readonly time: number;
  readonly name: string;
  readonly total: number;
}

export const CONTROLS = ['both', 'keys', 'mouse'] as const;
/** What each speed setting multiplies the ball's speed by. */
export const PACES = { slow: 0.75, normal: 1, fast: 1.25 } as const;

export interface Preferences {
  readonly sound: boolean;
  readonly music: boolean;
  /** Silences both, and leaves them as they were chosen. */
  readonly muted: boolean;
  /** What moves the paddle. A finger always does. */
  readonly controls: (typeof CONTROLS)[number];
  readonly speed: keyof typeof PACES;
  /** Empty for the page's language. */
  readonly language: string;
  /** The name that the last winner gave. */
  readonly player: string;
}

export const DEFAULT_PREFERENCES: Preferences = {
  sound: true,
  music: true,
  muted: false,
  controls: 'both',
  speed: 'normal',
  language: '',
  player: '',
};

const CHOICES: Partial<Record<keyof Preferences, readonly unknown[]>> = {
  controls: CONTROLS,
  speed: Object.keys(PACES),
};

const LATEST_DATE = 8.64e15;

const fieldsOf = (value: unknown): Record<string, unknown> => ({ ...(value as object) });
const isText = (value: unknown): boolean => typeof value === 'string';
const isCount = (value: unknown, least = 0): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= LATEST_DATE;

export function preferenceFormat<Name extends keyof Preferences>(
  name: Name,
): Setting<Preferences[Name]> {
  const fallback = DEFAULT_PREFERENCES[name];
  const isValid = (value: unknown): boolean =>
    CHOICES[name]?.includes(value) ?? typeof value === typeof fallback;
  return { key: `settings/${name}`, version: 1, fallback, isValid };
}

export function saveFormat(key: string): Setting<SavedGame | null> {
  const isValid = (value: unknown): boolean => {
    const { time, levels, name, checkpoint } = fieldsOf(value);
    const { level, lives, total, highScore } = fieldsOf(checkpoint);
    return (
      [levels, fieldsOf(name).en, fieldsOf(name).ru].every(isText) &&
      [time, total, highScore].every((count) => isCount(count)) &&
      [level, lives].every((count) => isCount(count, 1))
    );
  };
  return { key, version: 1, fallback: null, isValid };
}

export function winnerFormat(key: string): Setting<Winner | null> {
  const isValid = (value: unknown): boolean => {
    const { time, name, total } = fieldsOf(value);
    return isCount(time) && isText(name) && isCount(total);
  };
  return { key, version: 1, fallback: null, isValid };
}
