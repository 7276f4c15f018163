// Tells editors and frameworks about the package's elements: a Custom Elements Manifest, the types
// of their setters, and the tags' types for React and Vue.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { propertiesOf } from './element-properties.js';
import { fromRoot } from './sources.js';

/** @import { Element, Property } from './element-properties.js' */
/** @import { CustomElement } from 'custom-elements-manifest/schema.js' */

/** @type {Element[]} */
const ELEMENTS = [
  { entry: 'mine-sweeper', tag: 'mine-sweeper', name: 'MineSweeper', events: 'mines' },
  { entry: 'arkanoid', tag: 'arkanoid-game', name: 'ArkanoidGame', events: 'arkanoid' },
  { entry: 'inspector', tag: 'signal-inspector', name: 'SignalInspector', events: 'inspector' },
  { entry: 'ui-form', tag: 'ui-form', name: 'UiForm', events: 'form' },
];

const NOT_FOR_PAGES = /^(#|(className|styles|catalogue|errorEvent|observedAttributes)$)/;

/**
 * The element as its class and its doc comment describe it.
 * @param {Element} element
 */
function analyse({ entry, tag, name }) {
  const file = `widgets/${entry}/${tag}.ts`;
  const text = readFileSync(fromRoot(file), 'utf8');
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.ES2022, true);
  const [{ declarations = [] }] = create({ modules: [source] }).modules;
  return /** @type {CustomElement} */ (declarations.find((one) => one.name === name));
}

/**
 * The manifest's account of one entry.
 * @param {Element} element
 * @param {Property[]} properties
 */
function moduleOf(element, properties) {
  const { entry, tag, name } = element;
  const { members = [], attributes = [], ...analysed } = analyse(element);
  const rows = properties.map(({ property, attribute, description, type, default: value }) => {
    const shared = { description, type: { text: type }, default: value };
    return {
      attribute: { name: attribute, fieldName: property, ...shared },
      member: { kind: 'field', name: property, attribute, ...shared },
    };
  });
  const described = {
    ...analysed,
    superclass: { name: 'DropInWidget', package: 'slotkit' },
    attributes: [
      ...rows.map((row) => row.attribute),
      ...attributes.filter((attribute) => attribute.name !== 'hidden'),
    ],
    members: [
      ...rows.map((row) => row.member),
      ...members.filter(({ name, privacy = 'public' }) => {
        return privacy === 'public' && !NOT_FOR_PAGES.test(name);
      }),
    ],
  };
  const path = `dist/${entry}.js`;
  const declaration = { name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [described],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

/**
 * A setter takes more than its getter gives, which no mapped type can say.
 * @param {Element} element
 * @param {Property[]} properties
 */
function accessorTypes({ name }, properties) {
  const accessors = properties.map(
    ({ property, description, type, setterType }) => `
    /** ${description} */
    get ${property}(): ${type};
    set ${property}(value: ${setterType});`,
  );
  return `export interface ${name} {${accessors.join('')}\n}\n`;
}

/**
 * In a declaration file, adding to a module that is not installed does nothing.
 * @param {Element} element
 * @param {Property[]} properties
 */
const frameworkTypes = ({ tag, name, events }, properties) => `
import type { ReactProps, VueComponent } from '../common/element-props.js';
import type { ${name} as Tag } from './${tag}.js';

interface Setters {${properties.map((one) => `\n  ${one.property}: ${one.setterType};`).join('')}
}

// @ts-ignore React may be installed without its types.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      '${tag}': ReactProps<Tag, '${events}', Setters, IntrinsicElements extends { div: infer Plain } ? Plain : unknown>;
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    '${tag}': VueComponent<Tag, '${events}', Setters>;
  }
}

export {};
`;

/**
 * Call it after the ES modules and the declarations have been written.
 * @param {import('typescript').Program} program
 */
export async function describeElements(program) {
  const modules = [];
  for (const element of ELEMENTS) {
    const properties = await propertiesOf(element, program);
    const types = fromRoot(`dist/types/widgets/${element.entry}`);
    appendFileSync(`${types}/${element.tag}.d.ts`, accessorTypes(element, properties));
    appendFileSync(`${types}/index.d.ts`, frameworkTypes(element, properties));
    modules.push(moduleOf(element, properties));
  }
  const manifest = { schemaVersion: '1.0.0', modules };
  writeFileSync(fromRoot('dist/custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
