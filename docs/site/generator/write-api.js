// Has TypeDoc describe the package's entries as Markdown, in the folder given as the argument.
import { existsSync } from 'node:fs';
import { Application, Converter, ReflectionKind } from 'typedoc';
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

/** Leaves out private plumbing, and the many members that every widget or object inherits. */
function dropRepeated(project) {
  const types = project.getReflectionsByKind(ReflectionKind.ClassOrInterface);
  const roots = types.filter(({ name }) => name === 'Widget' || name === 'BaseObject');
  const common = new Set(roots.flatMap(({ children }) => children.map(({ name }) => name)));
  common.delete('constructor');
  for (const type of types) {
    for (const member of [...(type.children ?? [])]) {
      const isCommon = common.has(member.name) && (member.inheritedFrom || member.flags.isStatic);
      const isRepeated = isCommon && !roots.includes(type);
      if (isRepeated || member.name.startsWith('[')) project.removeReflection(member);
    }
  }
}

typedoc.converter.on(
  Converter.EVENT_RESOLVE_END,
  ({ project }) => {
    nameModules(project);
    dropRepeated(project);
  },
  // Before TypeDoc sorts the members into groups.
  1000,
);

await typedoc.generateOutputs(await typedoc.convert());
