// A Qt Designer form: it runs when it is opened, and "Show as code" writes it as TypeScript.
import { writeCode } from '../../../../widgets/ui-form/code/write-code.js';
import { readFile, textOfFile } from '../../../../widgets/ui-form/file/read-file.js';
import blank from '../blank/main.ts?raw';
import type { FileType } from '../file-type.js';
import { MAIN, messageOf, type Files } from '../program.js';

const showingFile = (name: string): string => `import { UiForm } from 'slotkit/ui-form';
import content from './${name}?raw';

const view = new UiForm();
document.body.append(view);
view.load(content);
for (const warning of view.warnings) console.warn(warning);
`;

const showingClass = (name: string, className: string): string =>
  `import { ${className} } from './${name}.js';

document.body.append(new ${className}());
`;

/** Whether the learner has written nothing in this `main.ts`. */
function isOurs(main: string): boolean {
  const [, className = '', file = ''] = /([^\s}]+)(?: \})? from '\.\/([\w.-]+)/.exec(main) ?? [];
  const ours = [blank, showingFile(file), showingClass(file.replace(/\.js$/, ''), className)];
  return ours.includes(main);
}

/** The learner's own `main.ts`, under a name that is free. */
function setAside(files: Files): Files {
  if (isOurs(files[MAIN])) return {};
  let name = 'old-main.ts';
  for (let n = 2; name in files; n++) name = `old-main-${n}.ts`;
  return { [name]: files[MAIN] };
}

const form: FileType = {
  async open(name, file, files) {
    const text = textOfFile(new Uint8Array(await file.arrayBuffer()));
    try {
      readFile(text);
    } catch (error) {
      throw new Error(`Cannot open ${file.name}. ${messageOf(error)}`, { cause: error });
    }
    // A program that uses this form already gets the new drawing, and stays as it is.
    const isInUse = Object.values(files).some((code) => code.includes(`/${name}?raw`));
    return { [name]: text, ...(!isInUse && { [MAIN]: showingFile(name), ...setAside(files) }) };
  },
  commands: [
    {
      label: 'Show as code',
      run(name, files) {
        const { className, code } = writeCode(files[name]);
        const module = `ui-${name.replace(/\.ui$/, '')}`;
        const main = isOurs(files[MAIN]) && { [MAIN]: showingClass(module, className) };
        return { [`${module}.ts`]: code, ...main };
      },
    },
  ],
};

export default form;
