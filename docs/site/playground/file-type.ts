// What the playground does with a kind of file. `file-types/EXTENSION.ts` exports one as default.
import { count, MOST_CHARACTERS, type Files } from './program.js';

/**
 * Each function returns the files to add or replace, and the first of them is shown. The program
 * then runs, and the learner can undo the change. What a function throws is shown as a message.
 */
export interface FileType {
  /** Takes a file that was dropped or opened. `name` is the file's, made fit for the playground. */
  open(name: string, file: File, files: Files): Promise<Files>;
  /** Buttons that show while a file of this kind is in the editor. */
  readonly commands?: readonly {
    readonly label: string;
    run(name: string, files: Files): Files | Promise<Files>;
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

export async function openFile(file: File, files: Files): Promise<Files> {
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
  return type.open(name, file, files);
}
