// An example imports only Slotkit, and has no CSS, no `.native`, and no DOM call.
import ts from 'typescript';
import { expect, test } from 'vitest';
import { fromRoot } from '../../../.build/sources.js';
import { programOf } from '../../src/compiler.js';

const FILES = ts.sys.readDirectory(fromRoot('docs/examples'));
const SOURCES = FILES.filter((file) => file.endsWith('.ts'));
const ENTRY = /^(slotkit(\/mine-sweeper)?|\.\/[\w-]+\.js)$/;
/** The toolkit's doors to the DOM and to CSS. */
const DOORS = /^(native|styles|htmlNode|svgNode|Control|focusElement)$/;
/** The DOM's library declares these too, but they are for reading a file. */
const FILE_TYPES = /^(File|Blob|TextDecoder)\b/;

/** What breaks the rule in a file. */
function breachesIn(program, file) {
  const checker = program.getTypeChecker();
  const breaches = [];
  const isOfDom = (node) => {
    const symbol = checker.getSymbolAtLocation(node);
    const declared = symbol?.declarations?.some((one) =>
      /lib\.dom/.test(one.getSourceFile().fileName),
    );
    return declared && !FILE_TYPES.test(checker.getFullyQualifiedName(symbol));
  };
  const visit = (node) => {
    const isImport = node.parent?.moduleSpecifier === node;
    if (isImport && !ENTRY.test(node.text)) breaches.push(node.text);
    if (node.kind === ts.SyntaxKind.ImportKeyword) breaches.push('import()');
    if (ts.isIdentifier(node) && (DOORS.test(node.text) || isOfDom(node))) breaches.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(program.getSourceFile(file));
  return breaches;
}

const BAD = `import 'rxjs';
import { LineEdit } from 'slotkit';
const edit = new LineEdit();
edit.style.color = edit.text;
edit.native.select();
setTimeout(() => edit.focus());`;

test('the examples keep to the toolkit', { timeout: 120_000 }, () => {
  const { program, file: bad } = programOf(BAD, SOURCES);
  expect(breachesIn(program, bad)).toEqual([
    'rxjs',
    'style',
    'color',
    'native',
    'select',
    'setTimeout',
  ]);
  expect(SOURCES.length).toBeGreaterThan(0);
  for (const file of SOURCES) expect(breachesIn(program, file), file).toEqual([]);
  expect(FILES.filter((file) => !/\.(ts|md|json)$/.test(file))).toEqual([]);
});
