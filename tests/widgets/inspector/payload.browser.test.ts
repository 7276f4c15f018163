import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describePayload } from '../../../widgets/inspector/model/payload.js';
import { Till } from './sample.js';

const cyclic = { name: 'a' };
cyclic.self = cyclic;
const { proxy, revoke } = Proxy.revocable({}, {});
revoke();

test.each([
  ['nothing', () => undefined, ''],
  ['null', () => null, 'null'],
  ['a fraction', () => 1 / 3, '0.333333'],
  ['a position', () => ({ row: 1, col: 2 }), '{row: 1, col: 2}'],
  ['a cycle', () => cyclic, '{name: "a", self: {name: "a", self: {…}}}'],
  ['a million cells', () => new Uint32Array(1_000_000), '(1000000) [0, 0, 0, 0, …]'],
  ['a long string', () => 'x'.repeat(1e6), `"${'x'.repeat(39)}…"`],
  ['a map', () => new Map([[1, 2]]), 'Map(1)'],
  ['an error', () => new RangeError('too far'), 'RangeError("too far")'],
  ['an object of the toolkit', () => new Till(), 'Till'],
  ['an element', () => document.body, '<body>'],
  ['an object without a prototype', () => Object.create(null), '{}'],
  ['a revoked proxy', () => proxy, '?'],
])('%s reads as short text', (_, make, text) => {
  expect(describePayload(make())).toBe(text);
});

test('a getter is not called', () => {
  const payload = {
    get next() {
      throw new Error('called');
    },
  };
  expect(describePayload(payload)).toBe('{next: (getter)}');
});

test('any value reads as at most 80 characters', () => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSparseArray: true,
    withTypedArray: true,
    withNullPrototype: true,
  });
  const isShort = (value) => describePayload(value).length <= 80 && describePayload(value) !== '?';
  fc.assert(fc.property(anything, isShort), { seed: 1, numRuns: 500 });
});
