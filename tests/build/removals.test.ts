import { expect, test } from 'vitest';
import { unlistedRemovals } from '../package/removals.js';

const RELEASED = [
  'slotkit exports Timer',
  'slotkit declares Timer',
  'slotkit declares new typeof Timer(1)',
  'slotkit declares Timer.start',
  'slotkit declares Timer.start(1)',
  'slotkit declares typeof Timer.singleShot',
  'Timer is styled as Timer',
  'MineSweeper observes seed',
  '<mine-sweeper> cssParts cell',
  'reads --mines-closed',
  'fires mines-end',
];

const unlisted = (gone, changelog) =>
  unlistedRemovals(
    RELEASED,
    RELEASED.filter((line) => !gone.test(line)),
    changelog,
  );

test.each([
  [/Timer/, 'Timer'],
  [/exports Timer/, 'Timer'],
  [/new typeof/, 'new Timer(1)'],
  [/start/, 'Timer.start'],
  [/start\(1/, 'Timer.start(1)'],
  [/singleShot/, 'Timer.singleShot'],
  [/styled/, 'Timer.className'],
  [/observes/, 'MineSweeper.seed'],
  [/cssParts/, '<mine-sweeper> cell'],
  [/reads/, '--mines-closed'],
  [/fires/, 'mines-end'],
])('removing %s is refused until the changelog lists `%s`', (gone, name) => {
  expect(unlisted(gone, '## 0.2.0\n')).toEqual([name]);
  expect(unlisted(gone, `## 0.2.0\n### Breaks\n- \`${name}\` is gone.`)).toEqual([]);
});

test.each([
  '## 0.2.0\nTimer.start is gone.',
  '## 0.2.0\n`Timer` is faster, and has `start` and `Timer.startLater`.',
  '## 0.2.0\n## 0.1.0\n`Timer.start` is new.',
])('%j does not list Timer.start', (changelog) => {
  expect(unlisted(/start/, changelog)).toEqual(['Timer.start']);
});
