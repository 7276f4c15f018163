// A Qt Designer form: it runs when it is opened, and "Show as code" writes it as TypeScript.
import { writeCode } from '../../../../widgets/ui-form/code/write-code.js';
import { textOfFile } from '../../../../widgets/ui-form/file/decode-file.js';
import { readFile } from '../../../../widgets/ui-form/file/read-file.js';
import blank from '../blank/main.ts?raw';
import type { Change, Context, FileType } from '../file-type.js';
import { MAIN, messageOf, type Files } from '../program.js';

const showingFile = (name: string): string => `import { UiForm } from 'slotkit/ui-form';
import content from './${name}?raw';

const view = new UiForm();
document.body.append(view);
view.load(content);
for (const warning of view.warnings) console.warn(warning);
`;

const keepingSize = (
  size: string,
): string => `// Without these two lines, a main window fills the page.
form.setFixedSize(${size});
form.style.position = 'relative';
`;

const showingClass = (name: string, className: string, size?: string): string =>
  `import { ${className} } from './${name}.js';

const form = new ${className}();
${size ? keepingSize(size) : ''}form.show();
`;

/** Whether the learner has written nothing in this `main.ts`. */
function isOurs(main: string): boolean {
  const [, className = '', file = ''] = /([^\s}]+)(?: \})? from '\.\/([\w.-]+)/.exec(main) ?? [];
  const size = /setFixedSize\((.*)\)/.exec(main)?.[1];
  const ours = [blank, showingFile(file), showingClass(file.replace(/\.js$/, ''), className, size)];
  return ours.includes(main);
}

/** `stem`, `stem-2` and so on: the first whose script is free, or holds this text already. */
function stemFor(stem: string, text: string, files: Files): string {
  for (let n = 1; ; n++) {
    const candidate = n === 1 ? stem : `${stem}-${n}`;
    if (!(`${candidate}.ts` in files) || files[`${candidate}.ts`] === text) return candidate;
  }
}

/** The learner's own `main.ts`, under a name that is free. */
function setAside(files: Files): Files {
  const main = files[MAIN];
  return isOurs(main) ? {} : { [`${stemFor('old-main', main, files)}.ts`]: main };
}

/** It writes over no code, since the learner may have filled in the slots. */
function showAsCode(name: string, { files, running }: Context): Change {
  const { className, code, windowSize } = writeCode(files[name]);
  const first = `ui-${name.replace(/\.ui$/, '')}`;
  const stem = stemFor(first, code, files);
  const written = { [`${stem}.ts`]: code };
  const earlier = [...running].find(
    (file) =>
      file !== `${stem}.ts` &&
      file.startsWith(first) &&
      /^(-\d+)?\.ts$/.test(file.slice(first.length)),
  );
  if (earlier) return { files: written, note: `${earlier} is as you left it, and still runs.` };
  return {
    files: {
      ...written,
      ...(isOurs(files[MAIN]) && { [MAIN]: showingClass(stem, className, windowSize?.join(', ')) }),
    },
    note: stem === first ? undefined : `${first}.ts is as you left it.`,
  };
}

const form: FileType = {
  async open(name, file, { files, running }) {
    let text: string;
    try {
      text = textOfFile(new Uint8Array(await file.arrayBuffer()));
      readFile(text);
    } catch (error) {
      throw new Error(`Cannot open ${file.name}. ${messageOf(error)}`, { cause: error });
    }
    // A program that runs this form already gets the new drawing, and stays as it is.
    const main = !running.has(name) && { [MAIN]: showingFile(name), ...setAside(files) };
    return { [name]: text, ...main };
  },
  commands: [{ label: 'Show as code', run: showAsCode }],
};

export default form;
