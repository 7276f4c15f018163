// A program as the playground holds it, and the limits that every program keeps to.

/** Each file's text by its name. There are no folders. */
export type Files = Readonly<Record<string, string>>;

export interface Program {
  readonly files: Files;
  /** The file that Run starts. */
  readonly entry: string;
}

/** A line of one of the program's files, counted from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

export const MAIN = 'main.ts';
export const MOST_FILES = 40;
export const MOST_CHARACTERS = 500_000;

const FILE_NAME = /^\w[\w.-]{0,60}\.(?!d\.ts$)[a-z]+$/;

export const isScript = (name: string): boolean => name.endsWith('.ts');

/** Whether a program can start from this file. */
export const isEntry = (name: string): boolean => /^(main|(step|solution)-\d+)\.ts$/.test(name);

export const count = (value: number): string => value.toLocaleString('en');

export function isProgram(value: unknown): value is Program {
  const { files, entry } = Object(value) as { files?: unknown; entry?: unknown };
  if (typeof files !== 'object' || !files || typeof entry !== 'string') return false;
  const isFile = ([name, text]: [string, unknown]): boolean =>
    FILE_NAME.test(name) && typeof text === 'string';
  return isEntry(entry) && Object.hasOwn(files, entry) && Object.entries(files).every(isFile);
}

/** Throws, with a message for the learner, unless the playground can hold these files. */
export function requireWithinLimits(files: Files): void {
  const names = Object.keys(files);
  const bad = names.find((name) => !FILE_NAME.test(name));
  if (bad !== undefined) {
    throw new Error(`"${bad}" cannot name a file. Use letters, digits and dashes: my-widget.ts.`);
  }
  if (names.length > MOST_FILES) {
    throw new Error(`A program holds up to ${MOST_FILES} files, and this makes ${names.length}.`);
  }
  const size = Object.values(files).reduce((sum, text) => sum + text.length, 0);
  if (size > MOST_CHARACTERS) {
    throw new Error(
      `A program holds up to ${count(MOST_CHARACTERS)} characters, and this makes ${count(size)}.`,
    );
  }
}

export function isSameProgram(a: Program, b: Program): boolean {
  const names = Object.keys({ ...a.files, ...b.files });
  return a.entry === b.entry && names.every((name) => a.files[name] === b.files[name]);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
