import { expect, test } from 'vitest';
import { autoplay, parseLevels } from '../../../../widgets/arkanoid/engine/index.js';
import { lbreakoutFiles } from './level-files.js';

const table = (rows) => Array.from({ length: 18 }, (_, i) => (rows[i] ?? '').padEnd(14, '.'));
const level = ({ author = 'Author', title = 'Title', bricks = ['d'], bonuses = [] } = {}) =>
  ['Level:', author, title, 'Bricks:', ...table(bricks), 'Bonus:', ...table(bonuses), ''].join(
    '\n',
  );
const words = (grid) => grid.flat().filter(Boolean).join(' ');

test('a level keeps its title, its author and its 18 rows of 14', () => {
  const [{ blocks, ...rest }] = parseLevels(
    `Version: 1.04\n${level({ bricks: ['', '.'.repeat(13) + 'dd'] })}`,
  );
  expect(rest).toMatchObject({ nameEn: 'Title', nameRu: 'Title', author: 'Author' });
  expect([blocks.length, blocks[1].length, blocks[1][13], words(blocks)]).toEqual([
    18,
    14,
    'red',
    'red',
  ]);
});

test('each brick becomes our nearest kind, and an unknown letter nothing', () => {
  const [{ blocks }] = parseLevels(level({ bricks: ['defghijkFK Q', 'abcvxyz*!E#@'] }));
  expect(words(blocks)).toBe(
    'red orange yellow green cyan blue purple white yellow white gray double triple invisible ' +
      'regenerating regenerating regenerating explosive green steel rubble rubble',
  );
});

test('a placed bonus becomes our nearest prize, where a block can drop it', () => {
  const bricks = ['dddddddddddddd', 'dddddd.E'];
  const [{ prizes }] = parseLevels(level({ bricks, bonuses: ['0135+-<>lbspm*', 'Wf~dc?ll'] }));
  expect(words(prizes)).toBe(
    'score50 score100 score250 score500 expand shrink slow fast life multiball catch laser rocket rocket',
  );
});

test('a blank title gives a numbered name, and a blank author none', () => {
  const [, second] = parseLevels(level() + level({ author: '', title: '' }));
  expect([second.nameEn, second.nameRu, second.author]).toEqual([
    'Level 2',
    'Уровень 2',
    undefined,
  ]);
});

test('Latin-1, CR line ends, and blank lines or notes between levels do no harm', () => {
  const text = `${level({ title: 'Café' })}\n\n${level()}\nThe end\n`.replaceAll('\n', '\r\n');
  expect(parseLevels(Buffer.from(text, 'latin1')).map(({ nameEn }) => nameEn)).toEqual([
    'Café',
    'Title',
  ]);
});

test('a level with nothing to break is left out, and a set of only those is refused', () => {
  const card = level({ bricks: ['E#@'] });
  expect(parseLevels(level() + card)).toHaveLength(1);
  expect(() => parseLevels(card)).toThrow(/nothing to break/);
});

test('a damaged set is refused with the line, rather than cut short in silence', () => {
  expect(() => parseLevels(level() + level().replace('Bonus:', 'Bonsu:'))).toThrow(
    /^Line 64: .*"Bonus:"/,
  );
  expect(() => parseLevels(level().split('\n').slice(0, 30).join('\n'))).toThrow(
    /^Line 31: a row is missing/,
  );
  expect(() => parseLevels(level() + level().replace('Level:', 'Leve'))).toThrow(/"Level:"/);
});

test('walls that only an energy ball breaks do not make a level unwinnable', () => {
  const [walled] = parseLevels(level({ bricks: ['......dd', ...Array(4).fill('#@'.repeat(7))] }));
  expect(autoplay(walled, { seed: 1 }).cleared).toBe(true);
});

const sets = lbreakoutFiles();
test.skipIf(sets.length === 0)('every LBreakoutHD set opens, with all its playable levels', () => {
  expect(sets.length).toBeGreaterThanOrEqual(135);
  expect(sets.flatMap(({ bytes }) => parseLevels(bytes)).length).toBeGreaterThanOrEqual(3398);
});
