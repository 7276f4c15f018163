import { expect, test } from 'vitest';
import { cellAfterKey, WidgetKeyEvent } from 'slotkit';

const GRID = { rowCount: 30, columnCount: 5 };
const after = (native, options, grid = GRID) =>
  cellAfterKey(new WidgetKeyEvent('keyPress', native), { row: 3, column: 1 }, grid, options);

test.each([
  [{ key: 'ArrowUp' }, 2, 1],
  [{ key: 'ArrowDown' }, 4, 1],
  [{ key: 'ArrowLeft' }, 3, 0],
  [{ key: 'ArrowRight' }, 3, 2],
  [{ key: 'PageUp' }, 0, 1],
  [{ key: 'PageDown' }, 13, 1],
  [{ key: 'Home' }, 3, 0],
  [{ key: 'End' }, 3, 4],
  [{ key: 'Home', ctrlKey: true }, 0, 0],
  [{ key: 'End', metaKey: true }, 29, 4],
])('%o moves from 3, 1 to %i, %i', (native, row, column) => {
  expect(after(native)).toEqual({ row, column });
});

test('a grid chooses its page and its direction', () => {
  expect(after({ key: 'PageDown' }, { pageRows: 4 })).toEqual({ row: 7, column: 1 });
  expect(after({ key: 'ArrowLeft' }, { isRightToLeft: true })).toEqual({ row: 3, column: 2 });
});

test('other keys, Alt and an empty grid move nothing', () => {
  expect(after({ key: 'a' })).toBeNull();
  expect(after({ key: 'ArrowLeft', altKey: true })).toBeNull();
  expect(after({ key: 'Home' }, {}, { rowCount: 0, columnCount: 5 })).toBeNull();
});
