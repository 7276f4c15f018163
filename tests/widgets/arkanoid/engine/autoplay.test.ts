import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_KINDS } from '../../../../widgets/arkanoid/engine/block-kinds.js';
import { autoplayInSlices } from '../../../../widgets/arkanoid/engine/bot/autoplay.js';
import { autoplay, parseLevels } from '../../../../widgets/arkanoid/engine/index.js';
import { solidFill } from '../../../../widgets/arkanoid/engine/levels/level.js';
import { findUnreachableBlocks } from '../../../../widgets/arkanoid/engine/levels/reachability.js';
import { SHIPPED_FOLDER, shippedFiles } from './level-files.js';
import { levelOf } from './support.js';

describe('the bot', () => {
  test.each([
    [1, 1],
    [1, 40],
    [40, 1],
    [6, 10],
    [40, 40],
  ])('clears a fill of %i x %i', (rows, cols) => {
    const { cleared, score } = autoplay(solidFill(rows, cols), { seed: 1, maxSeconds: 900 });
    expect(cleared).toBe(true);
    expect(score).toBeGreaterThanOrEqual(25 * rows * cols);
  });

  test('stops when its time is up', () => {
    expect(autoplay(solidFill(), { maxSeconds: 2.5 })).toMatchObject({
      cleared: false,
      seconds: 2.5,
    });
  });

  test('does not clear a level that no player could', () => {
    const sealed = levelOf('g', '#', '#', '#');
    expect(autoplay(sealed, { maxSeconds: 60 })).toEqual({ cleared: false, seconds: 60, score: 0 });
  });

  test('gets the same result in slices of a second', () => {
    const slices = autoplayInSlices(solidFill(), { seed: 'a' });
    let slice = slices.next();
    expect(slice.value.seconds).toBe(1);
    while (!slice.done) slice = slices.next();
    expect(slice.value).toEqual(autoplay(solidFill(), { seed: 'a' }));
  });

  test('refuses a time limit that is not a number', () => {
    expect(() => autoplay(solidFill(), { maxSeconds: NaN })).toThrow(/maxSeconds is NaN/);
  });
});

describe('the shipped levels', () => {
  const files = shippedFiles();
  const levels = files.flatMap(({ bytes }) => parseLevels(bytes));

  test('are all in the list, and there are at least twelve', () => {
    const onDisk = readdirSync(SHIPPED_FOLDER).filter((name) => name.endsWith('.csv'));
    expect(files.map(({ name }) => name)).toEqual(onDisk.sort());
    expect(levels.length).toBeGreaterThanOrEqual(12);
  });

  test('have names of their own in both languages', () => {
    expect(new Set(levels.flatMap(({ nameEn, nameRu }) => [nameEn, nameRu])).size).toBe(
      2 * levels.length,
    );
    for (const { nameRu } of levels) expect(nameRu).toMatch(/^[а-яё ]+$/i);
  });

  test('use every kind of block', () => {
    const used = new Set(levels.flatMap(({ blocks }) => blocks.flat().filter(Boolean)));
    expect(used).toEqual(new Set(Object.keys(BUILT_IN_KINDS)));
  });

  test.each(levels)('include $nameEn, which is in reach and can be cleared', (level) => {
    expect(findUnreachableBlocks(level)).toEqual([]);
    expect(autoplay(level, { seed: 1 }).cleared).toBe(true);
  });
});

test.each([[undefined], [[{ blocks: [['green']] }]], [{ blocks: ['green'] }], [{ blocks: [[5]] }]])(
  'autoplay says that %j is not a level',
  (level) => {
    expect(() => autoplay(level, null)).toThrow('Expected one level');
  },
);
