// Has TypeDoc describe the package's entries as Markdown, in the folder given as the argument.
import { existsSync } from 'node:fs';
import { Application, Converter, DeclarationReflection, ReflectionKind } from 'typedoc';
import { entries, fromRoot } from '../../../.build/sources.js';

const sources = Object.entries(entries).filter(([, file]) => existsSync(fromRoot(file)));

const typedoc = await Application.bootstrapWithPlugins({
  plugin: ['typedoc-plugin-markdown'],
  name: 'API reference',
  tsconfig: fromRoot('tsconfig.json'),
  entryPoints: sources.map(([, file]) => fromRoot(file).replaceAll('\\', '/')),
  out: process.argv[2],
  readme: 'none',
  logLevel: 'Error',
  skipErrorChecking: true,
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  entryFileName: 'index',
  hidePageHeader: true,
  useCodeBlocks: true,
  parametersFormat: 'table',
});

/** Names each module as a user imports it. */
function nameModules(project) {
  for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
    [module.name] = sources.find(([, file]) => file === `${module.name}/index.ts`);
  }
}

/** The names in a `Named<…>`. TypeScript spells one of several out, as pairs of template literals. */
const namesIn = (type) =>
  [...String(type).matchAll(/Named<"(\w+)">|`(\w+)\$\{string\}` & `\$\{string\}\2`/g)].map(
    ([, only, oneOfSeveral]) => only ?? oneOfSeveral,
  );

/** TypeDoc does not say whether an index signature is inherited. */
const added = new Set();

/** Shows as properties the getters that are declared as index signatures: see added-members.ts. */
function listAddedMembers(project) {
  for (const type of project.getReflectionsByKind(ReflectionKind.ClassOrInterface)) {
    for (const signature of [...(type.indexSignatures ?? [])]) {
      const names = namesIn(signature.parameters[0].type);
      for (const name of names.filter((name) => !type.getChildByName([name]))) {
        const property = new DeclarationReflection(name, ReflectionKind.Property, type);
        const { comment, flags } = signature;
        Object.assign(property, { comment, flags, type: signature.type });
        project.registerReflection(property);
        type.addChild(property);
        added.add(property);
      }
      if (names.length > 0) project.removeReflection(signature);
    }
  }
}

/** Leaves out private plumbing, and the many members that every widget or object inherits. */
function dropRepeated(project) {
  const types = project.getReflectionsByKind(ReflectionKind.ClassOrInterface);
  const roots = types.filter(({ name }) => name === 'Widget' || name === 'BaseObject');
  const common = new Set(roots.flatMap(({ children }) => children.map(({ name }) => name)));
  common.delete('constructor');
  for (const type of types) {
    for (const member of [...(type.children ?? [])]) {
      const isCommon =
        common.has(member.name) &&
        (member.inheritedFrom || member.flags.isStatic || added.has(member));
      const isRepeated = isCommon && !roots.includes(type);
      if (isRepeated || member.name.startsWith('[')) project.removeReflection(member);
    }
  }
}

typedoc.converter.on(
  Converter.EVENT_RESOLVE_END,
  ({ project }) => {
    nameModules(project);
    listAddedMembers(project);
    dropRepeated(project);
  },
  // Before TypeDoc sorts the members into groups.
  1000,
);

await typedoc.generateOutputs(await typedoc.convert());
