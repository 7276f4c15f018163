// Reads an element's table of attributes: the rows from the built class, and their types and doc
// comments from the source.
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { fromRoot } from './sources.js';

/**
 * @typedef {object} Element
 * @property {string} entry Its folder in widgets/, and its file in dist/.
 * @property {string} tag Also the name of its class's file.
 * @property {string} name The name of its class.
 * @property {string} events What the names of its events begin with.
 *
 * @typedef {Awaited<ReturnType<typeof propertiesOf>>[number]} Property
 */

/**
 * What a setter takes beyond what its getter gives.
 * @param {import('slotkit').Attribute} row
 */
const alsoTaken = ({ type, aliases = {}, separator }) => [
  ...Object.keys(aliases).map((alias) => JSON.stringify(alias)),
  ...(type === 'text' ? ['number'] : []),
  ...(separator ? ['readonly string[]'] : []),
  'null',
  'undefined',
];

/**
 * Call it after the ES modules have been written.
 * @param {Element} element
 * @param {ts.Program} program
 */
export async function propertiesOf({ entry, tag, name }, program) {
  /** @type {Record<string, typeof import('slotkit').DropInWidget>} */
  const built = await import(pathToFileURL(fromRoot(`dist/${entry}.js`)).href);
  const checker = program.getTypeChecker();
  const declaration = program
    .getSourceFile(fromRoot(`widgets/${entry}/${tag}.ts`))
    ?.statements.find((node) => ts.isClassDeclaration(node) && node.name?.text === name);
  if (!declaration) throw new Error(`widgets/${entry}/${tag}.ts has no class ${name}.`);

  return Object.entries(built[name].attributeTable ?? {}).map(([property, row]) => {
    const symbol = checker.getTypeAtLocation(declaration).getProperty(property);
    const description = ts.displayPartsToString(symbol?.getDocumentationComment(checker));
    if (!symbol || !description) throw new Error(`${name}'s ${property} has no doc comment.`);
    // Spelt out, since the name of an alias would mean nothing where this text goes.
    const format = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;
    const type = checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, format);
    return {
      property,
      attribute: row.name ?? property.replace(/[A-Z]/g, '-$&').toLowerCase(),
      description,
      // A default outside the range only stands for "not given".
      default:
        row.default === undefined || Number(row.default) < Number(row.min)
          ? undefined
          : JSON.stringify(row.default),
      type,
      setterType: [type, ...alsoTaken(row)].join(' | '),
    };
  });
}
