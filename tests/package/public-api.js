// Lists the public names of a built package, one a line, so that two releases can be compared.
// `node tests/package/public-api.js FOLDER` prints them, without those that are inherited.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Each number of arguments that a call may have, such as `setValue(1)`. */
function callsOf(name, signatures) {
  return signatures.flatMap(({ minArgumentCount, parameters }) =>
    [...Array(parameters.length + 1).keys()].slice(minArgumentCount).map((n) => `${name}(${n})`),
  );
}

function declaredNames(folder, entries) {
  const files = entries.map(([, { types }]) => join(folder, types));
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const isOurs = (node) => node.getSourceFile().fileName.includes('/dist/types/');
  const isPrivate = (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private;

  const namesOf = (name, type) => [
    ...callsOf(name, type.getCallSignatures()),
    ...callsOf(`new ${name}`, type.getConstructSignatures()),
    ...type
      .getProperties()
      .filter(({ name, declarations = [] }) => /^[a-z]/i.test(name) && declarations.some(isOurs))
      .filter(({ declarations }) => !declarations.some(isPrivate))
      .flatMap((member) => {
        const path = `${name}.${member.name}`;
        return [path, ...callsOf(path, checker.getTypeOfSymbol(member).getCallSignatures())];
      }),
  ];

  return entries.flatMap(([entry], i) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(files[i]));
    return checker.getExportsOfModule(module).flatMap((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const names = [
        alias.name,
        ...namesOf(`typeof ${alias.name}`, checker.getTypeOfSymbol(symbol)),
        ...namesOf(alias.name, checker.getDeclaredTypeOfSymbol(symbol)),
      ];
      return names.map((name) => `${entry} declares ${name}`);
    });
  });
}

async function exportedNames(folder, [entry, target]) {
  const module = await import(pathToFileURL(join(folder, target.default)));
  return Object.entries(module).flatMap(([name, { className, observedAttributes = [] }]) => [
    `${entry} exports ${name}`,
    ...(className ? [`${name} is styled as ${className}`] : []),
    ...observedAttributes.map((attribute) => `${name} observes ${attribute}`),
  ]);
}

function manifestNames({ modules }) {
  return modules.flatMap(({ declarations: [element] }) =>
    ['attributes', 'members', 'events', 'cssParts', 'cssProperties'].flatMap((kind) =>
      (element[kind] ?? []).map(({ name }) => `<${element.tagName}> ${kind} ${name}`),
    ),
  );
}

/** The documented CSS properties and events, as far as the code really uses them. */
function namesInCode(folder, documented) {
  const dist = join(folder, 'dist');
  const code = readdirSync(dist, { recursive: true })
    .filter((file) => file.startsWith('modules') && file.endsWith('.js'))
    .map((file) => readFileSync(join(dist, file), 'utf8').replace(/\/\*\*[^]*?\*\//g, ''))
    .join('\n');
  const properties = [...code.matchAll(/var\((--(?:sk|mines)-[\w-]+)/g)].map(([, name]) => name);
  const events = documented.flatMap((line) => / events (.+)/.exec(line)?.[1] ?? []);
  return [
    ...properties.map((name) => `reads ${name}`),
    ...events.filter((name) => code.includes(`"${name}"`)).map((name) => `fires ${name}`),
  ];
}

export async function publicApi(folder) {
  const { exports, customElements } = readJson(join(folder, 'package.json'));
  const entries = Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path, target]) => [path.replace('.', 'slotkit'), target]);
  const documented = manifestNames(readJson(join(folder, customElements)));
  const names = [
    ...declaredNames(folder, entries),
    ...(await Promise.all(entries.map((entry) => exportedNames(folder, entry)))).flat(),
    ...documented,
    ...namesInCode(folder, documented),
  ];
  return [...new Set(names)].sort();
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const names = await publicApi(resolve(process.argv[2]));
  const isInherited = (name) =>
    ['BaseObject', 'Widget'].some((base) => {
      const ofBase = name.replace(/^\S+ declares (typeof )?\w+\./, `slotkit declares $1${base}.`);
      return ofBase !== name && !name.includes(' BaseObject.') && names.includes(ofBase);
    });
  console.log(names.filter((name) => !isInherited(name)).join('\n'));
}
