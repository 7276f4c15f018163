// Makes a program's files importable with no server: an import map leads each name to a data URL.
import { PROGRAM, type Job, type Message, type Module } from './protocol.js';

type Load = () => Promise<object>;

/** Each is in the runtime's script, and is evaluated only if the program imports it. */
const LIBRARIES: Record<string, Load | undefined> = {
  slotkit: () => import('slotkit'),
  'slotkit/testing': () => import('slotkit/testing'),
  rxjs: () => import('rxjs'),
};
// Comet Quarry is left out, because it fetches files and the sandbox can fetch nothing.
const widgets = import.meta.glob<object>([
  '/widgets/*/index.ts',
  '/widgets/*/engine/index.ts',
  '!/widgets/{arkanoid,common}/**',
]);
for (const [path, load] of Object.entries(widgets)) {
  LIBRARIES[path.replace(/^\/widgets(.+)\/index\.ts$/, 'slotkit$1')] = load;
}

/** The name of the file behind each data URL. */
export const fileNames = new Map<string, string>();

const urlOf = (code: string): string =>
  `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;

/** A module that gives what the runtime's own copy of a library gives. */
async function libraryUrl(name: string, load: Load): Promise<string> {
  const exports = await load();
  Reflect.set(globalThis, Symbol.for(name), exports);
  const names = Object.keys(exports).filter((key) => key !== 'default');
  return urlOf(`export const { ${names.join()} } = globalThis[Symbol.for('${name}')];`);
}

function whyMissing(specifier: string): string {
  return specifier.startsWith(PROGRAM)
    ? `There is no file ${specifier.slice(PROGRAM.length)} to import.`
    : `'${specifier}' cannot be imported here. There are ${Object.keys(LIBRARIES).sort().join(', ')}, and your own files, as './name.js'.`;
}

/** Maps all that the job's files import. Returns the reason if the program cannot run. */
export async function installModules({ modules, entry, check }: Job): Promise<Message | undefined> {
  const imports: Record<string, string> = {};
  const reached = new Set(check ? [entry, check.file] : [entry]);
  for (const file of reached) {
    const { code, error, imports: wanted }: Module = modules[file];
    if (error) return { level: 'error', text: error.text, place: { file, line: error.line } };
    const url = urlOf(`${code}\n//# sourceURL=${PROGRAM}${file}`);
    imports[PROGRAM + file] = url;
    fileNames.set(url, file);
    for (const { specifier, line } of wanted) {
      const name = specifier.slice(PROGRAM.length);
      const load = Object.hasOwn(LIBRARIES, specifier) && LIBRARIES[specifier];
      if (load) imports[specifier] ??= await libraryUrl(specifier, load);
      else if (specifier.startsWith(PROGRAM) && name in modules) reached.add(name);
      else return { level: 'error', text: whyMissing(specifier), place: { file, line } };
    }
  }
  const map = Object.assign(document.createElement('script'), { type: 'importmap' });
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  return undefined;
}

export const importFile = (name: string): Promise<unknown> =>
  import(/* @vite-ignore */ PROGRAM + name);
