// Tells editors and frameworks about the package's elements: a Custom Elements Manifest, and the
// tags' types for React and Vue.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { fromRoot } from './sources.js';

/** `wider` gives the setters that take more than their getters give, which no type can look up. */
const ELEMENTS = [
  {
    entry: 'mine-sweeper',
    tag: 'mine-sweeper',
    name: 'MineSweeper',
    events: 'mines',
    wider: `{ board: readonly string[]; difficulty: 'beginner' | 'intermediate' | 'expert' }`,
  },
  { entry: 'arkanoid', tag: 'arkanoid-game', name: 'ArkanoidGame', events: 'arkanoid' },
  { entry: 'inspector', tag: 'signal-inspector', name: 'SignalInspector', events: 'inspector' },
];

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const isPublic = ({ name, privacy = 'public' }) =>
  privacy === 'public' && !/^(#|className$|styles$|observedAttributes$)/.test(name);

/** An entry as the manifest describes it, from the element's class and its doc comment. */
function moduleOf({ entry, tag, name }) {
  const file = `widgets/${entry}/${tag}.ts`;
  const text = readFileSync(fromRoot(file), 'utf8');
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.ES2022, true);
  const [{ declarations }] = create({ modules: [source] }).modules;
  const element = declarations.find((declaration) => declaration.name === name);
  const members = element.members.filter(isPublic);
  const attributes = element.attributes
    .filter((attribute) => attribute.name !== 'hidden')
    .map((attribute) => ({
      ...attribute,
      fieldName: members.find((member) => member.name === camelCase(attribute.name))?.name,
    }));
  const path = `dist/${entry}.js`;
  const declaration = { name, module: path };
  const superclass = { name: 'Widget', package: 'slotkit' };
  return {
    kind: 'javascript-module',
    path,
    declarations: [{ ...element, members, attributes, superclass }],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

/** In a declaration file, adding to a module that is not installed does nothing. */
const frameworkTypes = ({ tag, name, events, wider = 'object' }) => `
import type { ReactProps, VueComponent } from '../common/element-props.js';
import type { ${name} as Tag } from './${tag}.js';

// @ts-ignore React may be installed without its types.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      '${tag}': ReactProps<Tag, '${events}', ${wider}, IntrinsicElements extends { div: infer Plain } ? Plain : unknown>;
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    '${tag}': VueComponent<Tag, '${events}', ${wider}>;
  }
}
`;

/** Call it after the declarations have been written. */
export function describeElements() {
  const manifest = { schemaVersion: '1.0.0', modules: ELEMENTS.map(moduleOf) };
  writeFileSync(fromRoot('dist/custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const element of ELEMENTS) {
    appendFileSync(
      fromRoot(`dist/types/widgets/${element.entry}/index.d.ts`),
      frameworkTypes(element),
    );
  }
}
