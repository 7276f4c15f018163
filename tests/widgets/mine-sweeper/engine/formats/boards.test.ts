import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeMbf } from '../../../../../widgets/mine-sweeper/engine/formats/mbf.js';
import { writeText } from '../../../../../widgets/mine-sweeper/engine/formats/write-text.js';
import { generateBoard, parseBoard } from '../../../../../widgets/mine-sweeper/engine/index.js';
import { fieldFromRows } from '../../../../../widgets/mine-sweeper/engine/minefield.js';
import { check, fixture, setups } from '../support.js';

const spacedHex = (bytes) => Buffer.from(bytes).toString('hex').replace(/../g, '$& ');

test('Tatham IDs give their board and first cell, masked or not, in any case', () => {
  for (const { id, unmasked, rows, x, y } of fixture('tatham-ids')) {
    for (const text of [
      id,
      unmasked,
      unmasked.replace('u', ''),
      `\uFEFF ${id.toUpperCase()}\r\n`,
    ]) {
      expect(parseBoard(text)).toEqual({ board: rows, first: { row: y, col: x } });
    }
    expect(parseBoard(id.replace(/:\d+,\d+,/, ':'))).toEqual({ board: rows });
  }
});

test('a board reads back from text, MBF and spaced hex', () => {
  check(
    fc.property(setups(50), (setup) => {
      const board = generateBoard(setup);
      const field = fieldFromRows(board);
      const text = writeText(field);
      for (const input of [text, Buffer.from(text), writeMbf(field), spacedHex(writeMbf(field))]) {
        expect(parseBoard(input)).toEqual({ board });
      }
    }),
  );
});

test('MBF puts the column before the row', () => {
  expect([...writeMbf(fieldFromRows(['..*', '...']))]).toEqual([3, 2, 0, 1, 2, 0]);
});

test.each([
  [254, 255],
  [255, 254],
])('an MBF of %i x %i is not taken for UTF-16', (rows, cols) => {
  for (const mines of [0, 1, 300]) {
    const board = generateBoard({ rows, cols, mines, first: { row: 0, col: 0 }, seed: 1 });
    expect(parseBoard(writeMbf(fieldFromRows(board))).board).toEqual(board);
  }
});

test('a board too wide for MBF is refused', () => {
  expect(() => writeMbf(fieldFromRows(['.'.repeat(256)]))).toThrow('at most 255');
});

test('text reads the same however it was saved', () => {
  const text = '\uFEFF\r\n*.. \r\r\n\r\n..*\r';
  for (const input of [text, Buffer.from(text), Buffer.from(text, 'utf16le')]) {
    expect(parseBoard(input).board).toEqual(['*..', '..*']);
  }
});

test.each([
  ['', 'empty'],
  ['*..\n.x.', 'character'],
  ['Dear diary', 'unsupported'],
  [Buffer.from('4\0\x01\x02\x03\x03\x01\x02[0|17.4.2018|Minesweeper Arbiter'), 'unsupported'],
  [new Uint8Array(5 * 2 ** 20 + 1), 'too-large'],
  [Uint8Array.of(8, 8, 0), 'truncated'],
  [Uint8Array.of(8, 8, 0, 2, 1, 1), 'truncated'],
  [Uint8Array.of(8, 8, 0, 1, 1, 1, 2, 2), 'too-long'],
  [Uint8Array.of(8, 8, 0, 1, 8, 1), 'mine-outside'],
  [Uint8Array.of(8, 8, 0, 2, 1, 1, 1, 1), 'mine-twice'],
  ['08 08 00 01 01 0', 'truncated'],
  ['9x9n10#123', 'no-layout'],
  ['9x9:r10,u,abcdef', 'no-layout'],
  ['9x9:6,6,mbcd3189e', 'truncated'],
  ['2x2:0,0,u8', 'start-on-mine'],
  ['2x2:2,0,u8', 'range'],
  ['2x2n2:u8', 'contradiction'],
  ['99999x99999:u8', 'range'],
])('a bad board is refused with a code for its cause (%#)', (input, code) => {
  expect(() => parseBoard(input)).toThrow(expect.objectContaining({ code }));
});

const SQUARE = '6,6,mbcd3189e2f8633f419098';

test.each(['9', '9n10', '9a', '9n10a', '9x9n10X6Y6', '9n10aX1Y2', '9X6Y6', '9X9'])(
  'the Tatham options %s give the same board as 9x9',
  (options) => {
    expect(parseBoard(`${options}:${SQUARE}`)).toEqual(parseBoard(`9x9:${SQUARE}`));
  },
);

test('the X and Y options of a Tatham ID give the start, if its layout names none', () => {
  expect(parseBoard(`9n10X6Y7:${SQUARE.slice(4)}`).first).toEqual({ row: 7, col: 6 });
});

test.each(['9', '9n10', '9n10a#123', '9#123', '9x9n10X4Y4', '9:r10,u,abc'])(
  'the Tatham ID %s is refused as one with no layout',
  (id) => {
    expect(() => parseBoard(id)).toThrow(expect.objectContaining({ code: 'no-layout' }));
  },
);

test('the refusal of a binary replay names EVF', () => {
  const evf = Uint8Array.of(4, 0, 0, 8, 8, 0, 10, 16, 0, 0, 0, 28, 200, 31);
  expect(() => parseBoard(evf)).toThrow(/AVF, EVF, MVF and RMV/);
});
