// The shapes of all that the game keeps in `localStorage`. docs/arkanoid.md describes them.
import type { Setting } from 'slotkit';
import type { Checkpoint } from './engine/campaign.js';
import type { Problem } from './problems.js';

/** One game from its start to its end, however often it is saved, loaded or tried again. */
export interface Run {
  readonly id: string;
  /** The numbers of the levels that have been cleared, in order. */
  readonly cleared: readonly number[];
}

const SOURCES = ['main', 'list', 'file', 'solidFill'] as const;

/** Which levels a game is played on. */
export interface LevelSource {
  readonly kind: (typeof SOURCES)[number];
  /** Made from a file's content, or from the addresses in a list. */
  readonly id: string;
  /** For a page's list, a digest of each level so far, or `null` for one that was never read. */
  readonly contents?: readonly (string | null)[];
  /** The file's name, where it has one. */
  readonly name: string;
}

export interface SavedGame {
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly levels: LevelSource;
  readonly run: Run;
  /** The level's name. It is empty for a level that had not arrived yet. */
  readonly name: { readonly en: string; readonly ru: string };
  readonly checkpoint: Checkpoint;
}

export interface Winner extends Pick<Run, 'cleared'> {
  readonly time: number;
  readonly name: string;
  readonly total: number;
  /** `null` for a win of version 1, which did not say. */
  readonly levels: LevelSource | null;
}

/** Entries of one shape, each under a key of its own: `group/ID`. */
export interface ListFormat<T> extends Omit<Setting<T>, 'key' | 'fallback'> {
  readonly group: string;
  /** No entry is added that takes all that the game has stored past this many characters. */
  readonly limit: number;
  /** What the player is told when the browser refuses an entry. */
  readonly failure: Problem['code'];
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

const isCleared = (value: unknown): boolean =>
  Array.isArray(value) && value.every((level) => isCount(level, 1));

function isSource(value: unknown): boolean {
  const { kind, id, name, contents = [] } = fieldsOf(value);
  return (
    SOURCES.some((source) => source === kind) && [id, name].every(isText) && Array.isArray(contents)
  );
}

/** Version 1 knew a list as `list:URL`, and a file as `set:COUNT:NAME` after its first level. */
function sourceOfVersion1(id: string): LevelSource {
  if (id === 'set:1:Solid Seam') return { kind: 'solidFill', id, name: '' };
  const kind = id === 'list:' ? 'main' : id.startsWith('list:') ? 'list' : 'file';
  return { kind, id, name: id.replace(/^(list:(.*\/)?|set:\d+:)/, '') };
}

export const SAVES: ListFormat<SavedGame> = {
  group: 'saves',
  version: 2,
  limit: 400_000,
  failure: 'saveNotStored',
  isValid(value) {
    const { time, levels, run, name, checkpoint } = fieldsOf(value);
    const { level, lives, total, highScore } = fieldsOf(checkpoint);
    return (
      isSource(levels) &&
      isCleared(fieldsOf(run).cleared) &&
      [fieldsOf(run).id, fieldsOf(name).en, fieldsOf(name).ru].every(isText) &&
      [time, total, highScore].every((count) => isCount(count)) &&
      [level, lives].every((count) => isCount(count, 1))
    );
  },
  migrate(value) {
    const save = value as { time: number; levels: string };
    const run = { id: String(save.time), cleared: [] };
    return { ...save, levels: sourceOfVersion1(save.levels), run };
  },
};

/** The start of the level that an unfinished run has reached. Only a few are kept. */
export const AUTOSAVES: ListFormat<SavedGame> = {
  ...SAVES,
  group: 'autosaves',
  limit: Infinity,
  failure: 'progressNotStored',
};

export const WINNERS: ListFormat<Winner> = {
  group: 'winners',
  version: 2,
  // Higher than that of saves, which then cannot crowd a win out.
  limit: 500_000,
  failure: 'winNotStored',
  isValid(value) {
    const { time, name, total, levels, cleared } = fieldsOf(value);
    const hasLevels = (levels === null || isSource(levels)) && isCleared(cleared);
    return isCount(time) && isText(name) && isCount(total) && hasLevels;
  },
  migrate: (value) => ({ ...fieldsOf(value), levels: null, cleared: [] }),
};
