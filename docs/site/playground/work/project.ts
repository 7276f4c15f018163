// The zip that Download gives: a Vite project with the package inside.
import { strToU8, zipSync } from 'fflate';
import checkNode from '../../../../.build/check-node.js?raw';
import { engines } from '../../../../package.json';
import inspect from '../frame/inspect.ts?raw';
import stage from '../frame/stage.css?raw';
import type { Files, Program } from '../program.js';

export interface Tarball {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const CHECK_NODE = 'scripts/check-node.js';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const indexHtml = (entry: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width" />
    <title>My Slotkit program</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="style.css" />
  </head>
  <body>
    <script type="module" src="inspect.ts"></script>
    <script type="module" src="src/${entry}"></script>
  </body>
</html>
`;

const README = `# My Slotkit program

You need Node ${engines.node}.

    npm install
    npm start       # runs the program, prints its address, and reloads it when you save
    npm run check   # checks the types

The program is in src/. To run it without the inspector, remove inspect.ts from index.html.
`;

const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** The program's files go into src/, where none of a stranger's can pass for a tool's settings. */
export function zipProject(
  name: string,
  program: Program,
  references: Files,
  tarball: Tarball,
): Uint8Array<ArrayBuffer> {
  const texts: Files = {
    'package.json': json({
      name,
      private: true,
      type: 'module',
      engines,
      scripts: {
        start: `node ${CHECK_NODE} && vite`,
        check: 'tsc',
        build: `node ${CHECK_NODE} && vite build`,
      },
      dependencies: { slotkit: `file:${tarball.name}` },
      devDependencies: { typescript: '6', vite: '8' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'ES2022',
        module: 'ESNext',
        moduleResolution: 'bundler',
        strict: true,
        noImplicitOverride: true,
        noEmit: true,
        lib: ['ES2023', 'DOM'],
        types: ['vite/client'],
      },
    }),
    [CHECK_NODE]: checkNode,
    'README.md': README,
    'index.html': indexHtml(program.entry),
    'style.css': stage,
    'inspect.ts': `${inspect}\nattachInspector();\n`,
    ...inFolder('src', program.files),
    ...inFolder('qt', references),
  };
  const files = Object.entries(texts).map(([path, text]) => [path, strToU8(text)] as const);
  return zipSync({
    [name]: { ...Object.fromEntries(files), [tarball.name]: tarball.bytes },
  });
}
