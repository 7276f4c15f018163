import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesBetween } from '../../../docs/examples/cells/address.js';
import { Sheet } from '../../../docs/examples/cells/sheet.js';

const shown = (sheet, name) => sheet.value(name).code ?? sheet.value(name);

function sheetOf(texts) {
  const sheet = new Sheet();
  for (const [name, text] of Object.entries(texts)) sheet.setText(name, text);
  return sheet;
}

test.each([
  ['=1+2*3', 7],
  ['=8-2-1', 5],
  ['=8/2/2', 2],
  ['= -(a0 + .5) * -2', 5],
  ['=Z99+1', 1],
  ['=A2', 'tea'],
  ['=SUM(A3:A0, 10, MAX(A0, 1))', 18],
  ['=AVERAGE(A0:B9)', 3],
  ['=COUNT(A0:A9)+MIN(A0:A1)+PRODUCT(A0:A2)', 12],
  ['=A2*2', '#VALUE'],
  ['=1/0', '#NUMBER'],
  ['=SUM(C0:C1)', '#NUMBER'],
  ['=SUM(D0:D9)', '#CYCLE'],
  ...[
    '=',
    '=1+',
    '=(1',
    '=1 2',
    '=1.2.3',
    '=A100',
    '=A0:A1',
    '=NOPE(1)',
    `=${'('.repeat(9999)}`,
  ].map((text) => [text, '#SYNTAX']),
])('%#: a formula gives its value or its error', (text, value) => {
  const sheet = sheetOf({ A0: '2', A1: ' 4 ', A2: 'tea', C1: '=0/0', D5: text });
  expect(shown(sheet, 'D5')).toBe(value);
});

test('a change works out only the cells that depend on it', () => {
  const sheet = sheetOf({ B0: '=A0', C0: '=B0+A0', D0: '=A0', E0: '=A1' });
  sheet.setText('D0', '=A1');
  expect(sheet.setText('A0', '1')).toEqual(['A0', 'B0', 'C0']);
});

test('a change runs along a chain through every cell', () => {
  const names = namesBetween('A0', 'Z99');
  const sheet = sheetOf(
    Object.fromEntries(names.slice(1).map((name, i) => [name, `=${names[i]}+1`])),
  );
  sheet.setText('A0', '1');
  expect(sheet.value('Z99')).toBe(2600);
});

test('after any edits, each cell shows what working it out from nothing gives', () => {
  const names = namesBetween('A0', 'B2');
  const name = fc.constantFrom(...names);
  const edits = fc.array(fc.tuple(name, fc.nat(9), fc.array(name, { maxLength: 2 })), {
    maxLength: 25,
    size: 'max',
  });
  const agrees = (steps) => {
    const [sheet, terms] = [new Sheet(), {}];
    const valueOf = (cell, path = []) => {
      if (path.includes(cell)) return NaN;
      const [number, inputs] = terms[cell] ?? [0, []];
      return inputs.reduce((sum, input) => sum + valueOf(input, [...path, cell]), number);
    };
    for (const [cell, number, inputs] of steps) {
      terms[cell] = [number, inputs];
      sheet.setText(cell, `=${[number, ...inputs].join('+')}`);
      for (const each of Object.keys(terms)) {
        expect(shown(sheet, each)).toBe(Number.isNaN(valueOf(each)) ? '#CYCLE' : valueOf(each));
      }
    }
  };
  fc.assert(fc.property(edits, agrees), { seed: 1 });
});
