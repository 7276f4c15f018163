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
  ['=1234.56-1234.5', 0.06],
  ['=1.1*1.1-1.21', 0],
  ['=0.3/0.1-3', 0],
  ['=SUM(E0, 2.5e-1)', 1000.25],
  ['1e999', '#NUMBER'],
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
  const sheet = sheetOf({ A0: '2', A1: ' 4 ', A2: 'tea', E0: '1e3', C1: '=0/0', D5: text });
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

test('sums and products of amounts in cents are exact', () => {
  const cents = fc.integer({ min: -1e7, max: 1e7 });
  const isExact = (amounts) => {
    const [a, b] = amounts;
    const texts = Object.fromEntries(amounts.map((amount, i) => [`A${i}`, `${amount / 100}`]));
    const sheet = sheetOf({ ...texts, B0: '=SUM(A0:A99)', B1: '=A0-A1', B2: '=A0*A1' });
    const total = amounts.reduce((sum, amount) => sum + amount);
    const values = ['B0', 'B1', 'B2'].map((name) => sheet.value(name) + 0);
    expect(values).toEqual([total / 100, (a - b) / 100, (a * b) / 10_000 + 0]);
  };
  fc.assert(fc.property(fc.array(cents, { minLength: 2 }), isExact), { seed: 1, numRuns: 500 });
});
