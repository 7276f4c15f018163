import { expect, test } from 'vitest';
import { decodeText } from '../../../widgets/common/engine/decode-text.js';
import { seededRandom } from '../../../widgets/common/engine/random.js';

test('the first draws of neighbouring seeds are spread evenly', () => {
  const counts = Array(8).fill(0);
  for (let seed = 0; seed < 8000; seed++) counts[seededRandom(seed).below(8)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFFab,я\r\nc')],
  ['UTF-16LE with a mark', Buffer.from('\uFEFFab,я\nc', 'utf16le')],
  ['UTF-16BE without one', Buffer.from('ab,я\rc', 'utf16le').swap16()],
  ['Windows-1251', Buffer.from('ab,\xff\r\r\nc', 'latin1')],
])('%s reads the same as clean text', (_, bytes) => {
  expect(decodeText(bytes, 'windows-1251')).toBe('ab,я\nc');
});
