import { parseBoard } from 'slotkit/mine-sweeper/engine';
import { expect, test } from 'vitest';
import { writeText } from '../../../../widgets/mine-sweeper/engine/formats/write-text.js';
import { readPuzzle } from '../../../../widgets/mine-sweeper/engine/puzzle.js';

test.each(['*../...@1,2', '*..\r\n...\r\n@ 1, 2\r\n', writeText(readPuzzle('*../...@1,2'))])(
  '%j is a board with a start',
  (text) => {
    expect(parseBoard(text)).toEqual({ board: ['*..', '...'], first: { row: 1, col: 2 } });
  },
);

test.each([
  ['*../...@0,0', /start is on a mine/],
  ['*../...@2,0', /row must be .* 0 to 1, not 2/],
  ['*../...@1', /unexpected character "@"/],
])('%j is refused', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});
