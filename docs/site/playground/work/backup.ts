// All of a learner's work and progress as one JSON file.
import type { Setting, Settings } from 'slotkit';
import { count, isProgram, isSameProgram, MAIN, type Program } from '../program.js';
import { flagAt, programAt, whyUnsaved } from './storage.js';
import { labelOf, placeForCopy, storedVersions } from './versions.js';

const FORMAT = 'slotkit-work';
const VERSION = 1;
const SOLVED_KEY = /^solved\/[\w/-]+\/\d+$/;

/** Several times what a browser stores for a site. */
export const MOST_BYTES = 30_000_000;

/** Programs by their keys in the storage. */
export type Programs = Readonly<Record<string, Program>>;

export interface Backup {
  readonly programs: Programs;
  /** The keys of the solved exercises. */
  readonly solved: readonly string[];
}

/** `unsaved` is work that the storage has not taken, which needs the file most. */
export function writeBackup(settings: Settings, unsaved: Programs = {}): string {
  const stored = storedVersions(settings).map(({ setting, program }) => [setting.key, program]);
  const backup: Backup = {
    solved: settings.keysIn('solved').filter((key) => settings.value(flagAt(key))),
    programs: { ...(Object.fromEntries(stored) as Programs), ...unsaved },
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 2)}\n`;
}

/** Throws with the reason unless all of the file can be read. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_BYTES) {
    throw new Error(`It has ${count(file.size)} bytes, and the limit is ${count(MOST_BYTES)}.`);
  }
  const { format, version, programs, solved } = parse(await file.text());
  if (format !== FORMAT) throw new Error('It is not a file of work that this site has saved.');
  if (typeof version === 'number' && version > VERSION) {
    throw new Error('It was saved by a newer version of this site.');
  }
  if (version !== VERSION || !Array.isArray(solved) || !programs || typeof programs !== 'object') {
    throw new Error('It is damaged: its version, its programs or its progress is missing.');
  }
  if (!solved.every((key) => typeof key === 'string' && SOLVED_KEY.test(key))) {
    throw new Error('It is damaged: its list of solved exercises cannot be read.');
  }
  for (const [key, program] of Object.entries(programs)) {
    if (labelOf(key) && isProgram(program) && MAIN in program.files) continue;
    throw new Error(`It is damaged: "${key.slice(0, 80)}" holds no program.`);
  }
  return { programs, solved } as Backup;
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch (cause) {
    throw new Error('It is cut short, or is not a file of work that this site has saved.', {
      cause,
    });
  }
}

/**
 * Stores all of a backup, or throws and stores none. Progress adds up, and a program that one of
 * the file's replaces is kept as another version. Returns how many were.
 */
export function restore(settings: Settings, { programs, solved }: Backup): number {
  const entries = new Map<string, [Setting<unknown>, unknown]>();
  const add = (setting: Setting<unknown>, value: unknown): unknown =>
    entries.set(setting.key, [setting, value]);
  for (const key of solved) add(flagAt(key), true);
  for (const [key, { files, entry }] of Object.entries(programs))
    add(programAt(key), { files, entry });

  const replaced = storedVersions(settings).filter(
    ({ setting: { key }, program }) => key in programs && !isSameProgram(program, programs[key]),
  );
  for (const { id, link, program } of replaced) {
    const place = placeForCopy(settings, 'kept', id + link, [...entries.keys()]);
    add(place, program);
  }

  const problem = settings.storeAll([...entries.values()]);
  if (problem) throw new Error(`Nothing was changed, because ${whyUnsaved(problem)}.`);
  return replaced.length;
}
