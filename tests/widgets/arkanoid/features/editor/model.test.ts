import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  blankDraft,
  fileNameOf,
  lineBetween,
  painted,
} from '../../../../../widgets/arkanoid/features/editor/model/draft.js';
import { STORED_DRAFT } from '../../../../../widgets/arkanoid/features/editor/model/stored-draft.js';

const place = fc.record({
  row: fc.integer({ min: -5, max: 45 }),
  col: fc.integer({ min: -5, max: 45 }),
});

test('a line joins its ends with no gap', () => {
  const property = fc.property(place, place, (from, to) => {
    const line = lineBetween(from, to).map(({ row, col }) => ({ row: row + 0, col: col + 0 }));
    expect([line[0], line.at(-1)]).toEqual([from, to]);
    line.slice(1).forEach(({ row, col }, i) => {
      expect(Math.max(Math.abs(row - line[i].row), Math.abs(col - line[i].col))).toBeLessThan(2);
    });
  });
  fc.assert(property, { seed: 1 });
});

test('painting changes just the given cells of the grid, and never the old draft', () => {
  const property = fc.property(fc.array(place), (places) => {
    const before = blankDraft();
    const isGiven = (row, col) => places.some((each) => each.row === row && each.col === col);
    expect(painted(before, places, 'red').blocks).toEqual(
      before.blocks.map((names, row) => names.map((_, col) => (isGiven(row, col) ? 'red' : null))),
    );
    expect(before).toEqual(blankDraft());
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['../Ice: Shelf?', '', 'ice-shelf.csv'],
  [' ', 'Пробный шурф', 'пробный-шурф.csv'],
  ['=+', '', 'level.csv'],
])('the names [%s] and [%s] are saved as %s', (nameEn, nameRu, file) => {
  expect(fileNameOf({ ...blankDraft(), nameEn, nameRu })).toBe(file);
});

test.each([
  ['no rows', []],
  ['ragged rows', [[null], [null, null]]],
  ['a number for a block', [[1]]],
  ['41 columns', [Array(41).fill(null)]],
])('a stored draft with %s counts as damaged', (_, blocks) => {
  expect(STORED_DRAFT.isValid(blankDraft())).toBe(true);
  expect(STORED_DRAFT.isValid({ ...blankDraft(), blocks })).toBe(false);
});
