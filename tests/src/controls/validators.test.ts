import fc from 'fast-check';
import { BaseObject, DoubleValidator, IntValidator, RegularExpressionValidator } from 'slotkit';
import { expect, test } from 'vitest';

function standard(validator) {
  validator.setNotation('StandardNotation');
  return validator;
}

// The states are those that Qt 6.11 gives.
test.each([
  ['10 to 50', new IntValidator(10, 50), '012|+12', '|+|5|51|99|+99|0', '-|100|-5|1 | 12'],
  ['-50 to -10', new IntValidator(-50, -10), '-20', '|-|5|20|-5', '+|-51|-100|100|+5'],
  ['-50 to 500', new IntValidator(-50, 500), '-0', '501', '-51|-100|1000'],
  [
    '1.00 to 50.00',
    standard(new DoubleValidator(1, 50, 2)),
    '1.|2.50',
    '|.|.5|99',
    '-|1.234|100|1e1|1e|-1|e',
  ],
  [
    'the same with an exponent',
    new DoubleValidator(1, 50, 2),
    '1.|1e1',
    '|.|99|100|1e|e',
    '-|1.234|-1',
  ],
])('numbers of %s', (_range, validator, ...lists) => {
  ['Acceptable', 'Intermediate', 'Invalid'].forEach((state, i) => {
    for (const text of lists[i].split('|')) expect(validator.validate(text), text).toBe(state);
  });
});

test.each([
  [/[A-Z]\d{2,3}/, 'A12|A123', '|A|A1', 'a|1|A1234|AB'],
  [/^(\d\d)\.(\d\d)$/, '12.05', '1|12|12.|12.0', '123|12,'],
  [/yes|no/i, 'YES|no', 'y|N', 'yo|yesno'],
  [/(?<user>\p{L}+)@[^@\]]+/u, 'я@b', 'я|я@', '@|я@@'],
  ['(?:ab)+?c', 'ababc', 'a|aba', 'c|abb'],
])('the pattern %s', (pattern, ...lists) => {
  const validator = new RegularExpressionValidator(pattern);
  ['Acceptable', 'Intermediate', 'Invalid'].forEach((state, i) => {
    for (const text of lists[i].split('|')) expect(validator.validate(text), text).toBe(state);
  });
});

function expectTypable(validator, text) {
  const prefixes = [...text].map((_, length) => text.slice(0, length));
  expect(prefixes.filter((prefix) => validator.validate(prefix) === 'Invalid')).toEqual([]);
  expect(validator.validate(text)).toBe('Acceptable');
}

test('every number in range can be typed from left to right', () => {
  const three = fc.array(fc.integer({ min: -9999, max: 9999 }), { minLength: 3, maxLength: 3 });
  const property = fc.property(three, (numbers) => {
    const [bottom, value, top] = numbers.toSorted((a, b) => a - b);
    expectTypable(new IntValidator(bottom, top), String(value));
    expectTypable(standard(new DoubleValidator(bottom / 100, top / 100, 2)), String(value / 100));
  });
  fc.assert(property, { seed: 1 });
});

test.each([/^\w+@\w+\.(com|org)$/, /^\(\d{3}\) ?\d{3}-\d{4}$/, /^[+-]?(\d+|x{2,})[a-c.]*$/])(
  'every text that matches %s can be typed from left to right',
  (pattern) => {
    const validator = new RegularExpressionValidator(pattern);
    const property = fc.property(fc.stringMatching(pattern), (text) =>
      expectTypable(validator, text),
    );
    fc.assert(property, { seed: 1 });
  },
);

test('a validator takes its parent after any of its arguments', () => {
  const parent = new BaseObject();
  const validators = [
    new IntValidator(parent),
    new IntValidator(0, 9, parent),
    new DoubleValidator(parent),
    new RegularExpressionValidator(parent),
  ];
  expect(parent.childObjects).toEqual(validators);
  expect(validators.map((one) => one.validate('5'))).toEqual(validators.map(() => 'Acceptable'));
});
