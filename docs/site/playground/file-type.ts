// What the playground does with a kind of file. `file-types/EXTENSION.ts` exports one as default.
import { count, MOST_CHARACTERS, type Files } from './program.js';

/** The program that a file comes into. */
export interface Context {
  readonly files: Files;
  /** The files that its run reaches. */
  readonly running: ReadonlySet<string>;
}

export interface Change {
  /** The files to add or replace. The first is shown. With a `main.ts`, the run starts there. */
  readonly files: Files;
  /** What the learner is told beside their names. */
  readonly note?: string;
}

/**
 * After each change the program runs, and the learner can undo it. What a function throws is shown
 * as a message.
 */
export interface FileType {
  /** Takes a file that was dropped or opened. `name` is the file's, made fit for the playground. */
  open(name: string, file: File, context: Context): Promise<Files>;
  /** Buttons that show while a file of this kind is in the editor. */
  readonly commands?: readonly {
    readonly label: string;
    run(name: string, context: Context): Change;
  }[];
}

const loaders = import.meta.glob<FileType>('./file-types/*.ts', { import: 'default' });

export const EXTENSIONS = Object.keys(loaders).map((path) =>
  path.replace(/^.*\/(\w+)\.ts$/, '.$1'),
);

export async function fileTypeOf(name: string): Promise<FileType | undefined> {
  const path = `./file-types/${name.split('.').at(-1) ?? ''}.ts`;
  return path in loaders ? loaders[path]() : undefined;
}

export async function openFile(file: File, context: Context): Promise<Files> {
  const name = file.name
    .replace(/\.\w+$/, (extension) => extension.toLowerCase())
    .replace(/[^\w.-]+/g, '-')
    .replace(/^(?=\W)/, 'file');
  const type = await fileTypeOf(name);
  if (!type)
    throw new Error(
      `The playground opens ${EXTENSIONS.join(' and ')} files, and not ${file.name}.`,
    );
  if (file.size > MOST_CHARACTERS) {
    throw new Error(
      `${file.name} has ${count(file.size)} bytes, and the limit is ${count(MOST_CHARACTERS)}.`,
    );
  }
  return type.open(name, file, context);
}
