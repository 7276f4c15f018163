import { fixture } from '@open-wc/testing';
import { processEvents } from 'slotkit';
import { expect, test } from 'vitest';
import { PRIZE_NAMES } from '../../../widgets/arkanoid/engine/prizes.js';
import { axeViolations, mouse, useViewport } from '../../support/input.js';
import { all, catchPrize, click, csv, fastForward, listOf, mount, mountLevels } from './support.js';
import { ONE_BLOCK, part, rules, spot, text, until, WALL } from './support.js';

const readouts = (game) =>
  Object.fromEntries(all(game, '.sk-readout').map((each) => each.innerText.split('\n')));
const tray = (game) => all(game, '.sk-prize-icon').map((icon) => icon.ariaLabel);
const width = (element) => element.getBoundingClientRect().width;
const pictureOf = (element) => /url\("(.+?)"\)/.exec(getComputedStyle(element).backgroundImage)[1];

function wait(game, seconds) {
  for (let frame = 0; frame < seconds * 50; frame++) game.findChild('play').advance(20);
  processEvents();
}

test('a new game shows level 1 with three lives and a widget for each block', async () => {
  const game = await mount();
  expect(readouts(game)).toEqual({
    SCORE: '0',
    'HIGH SCORE': '0',
    TOTAL: '0',
    LEVEL: '1',
    LIVES: '3',
  });
  expect(all(game, '[part~=block]')).toHaveLength(
    rules(game).scene.blocks.flat().filter(Boolean).length,
  );
  expect(game.events).toEqual([{ type: 'arkanoid-level', level: 1, name: 'First Sighting' }]);
});

test('a block that is knocked out leaves the field and gives 25 points', async () => {
  const game = await mountLevels(csv('green,green,green'));
  fastForward(game, { isDone: () => game.score > 0 });
  expect(all(game, '[part~=block]')).toHaveLength(2);
  expect([game.score, readouts(game).SCORE]).toEqual([25, '25']);
});

test('the field has one widget for each ball, capsule and shot, as they come and go', async () => {
  const game = await mountLevels(csv(...Array(12).fill(Array(20).fill('red').join())));
  const { balls, capsules, shots } = rules(game);
  const most = [0, 0, 0];
  game.findChild('play').setFiring(true);
  for (const prize of ['laser', 'multiball']) rules(game).award(prize);
  for (let turn = 0; turn < 60; turn++) {
    fastForward(game, { seconds: 0.5, dodge: turn > 40 });
    const counts = ['ball', 'prize', 'shot'].map((name) => all(game, `.sk-${name}`).length);
    expect(counts).toEqual([balls.length, capsules.length, shots.length]);
    counts.forEach((count, at) => (most[at] = Math.max(most[at], count)));
  }
  expect(most).not.toContain(0);
});

test('each hit changes how a three-hit block looks', async () => {
  const game = await mountLevels(csv('triple'));
  const looks = [3, 2, 1].map((hits) => {
    fastForward(game, { isDone: () => rules(game).scene.blocks[0][0].hitsLeft === hits });
    return getComputedStyle(part(game, 'block')).backgroundImage;
  });
  expect(new Set(looks).size).toBe(3);
});

test('an invisible block shows once it is hit', async () => {
  const game = await mountLevels(csv('invisible'));
  expect(getComputedStyle(part(game, 'block')).opacity).toBe('0');
  fastForward(game, { isDone: () => !rules(game).scene.blocks[0][0].hidden });
  expect(getComputedStyle(part(game, 'block')).opacity).toBe('1');
});

test('levels follow one another to Victory, with the total and high score carried', async () => {
  const game = await mountLevels(csv('green,green'), ONE_BLOCK);
  fastForward(game);
  const first = game.score;
  expect(text(game)).toContain('Level cleared!');
  await until(game, 'ready');
  expect([game.level, game.score, game.highScore, game.total]).toEqual([2, 0, first, first]);
  fastForward(game);
  expect(game.status).toBe('won');
  expect(game.events.at(-1)).toEqual({ type: 'arkanoid-end', won: true, total: first + 25 });
  expect(text(game, '.sk-end-screen')).toContain('VICTORY');
});

test('three lost balls end in Game Over, from which the level can be tried again', async () => {
  const game = await mountLevels(WALL);
  fastForward(game, { dodge: true, isDone: () => game.lives === 2 });
  expect([game.status, readouts(game).LIVES]).toEqual(['ready', '2']);
  fastForward(game, { dodge: true });
  expect(game.events.at(-1)).toEqual({ type: 'arkanoid-end', won: false, total: game.total });
  expect(text(game, '.sk-end-screen')).toContain('GAME OVER');
  await click(game, 'Try this level again');
  expect([game.status, game.lives, text(game)]).toEqual([
    'ready',
    3,
    expect.not.stringContaining('GAME OVER'),
  ]);
});

test('the same seed and moves give the same game', async () => {
  const results = [];
  for (const seed of ['a', 'a', 'b']) {
    const game = await mount({ seed });
    fastForward(game, { seconds: 20 });
    results.push(all(game, '[part~=block]').map(({ style }) => style.left + style.top));
    game.pause();
  }
  expect(results[1]).toEqual(results[0]);
  expect(results[2]).not.toEqual(results[0]);
});

test('each prize falls with a picture of its own', async () => {
  const game = await mountLevels(WALL);
  const { scene } = rules(game);
  for (const prize of PRIZE_NAMES) scene.dropPrize(scene.targets()[0], prize);
  wait(game, 0.1);
  const files = all(game, '[part~=prize]').map(async (prize) => {
    const picture = Object.assign(new Image(), { src: pictureOf(prize) });
    await picture.decode();
    return (await fetch(picture.src)).text();
  });
  expect(new Set(await Promise.all(files)).size).toBe(PRIZE_NAMES.length);
});

test('a timed prize counts down on the panel, is renewed, and is then undone', async () => {
  const game = await mountLevels(WALL);
  const plain = width(part(game, 'paddle'));
  catchPrize(game, 'expand');
  wait(game, 5.5);
  expect(tray(game)).toEqual(['Expand: 10 s left']);
  expect(width(part(game, 'paddle'))).toBeCloseTo(2 * plain, 0);
  catchPrize(game, 'expand');
  expect(tray(game)).toEqual(['Expand: 15 s left']);
  wait(game, 15.1);
  expect(tray(game)).toEqual([]);
  expect(width(part(game, 'paddle'))).toBeCloseTo(plain, 0);
});

test('a prize takes the place of its antagonist on the panel', async () => {
  const game = await mountLevels(WALL);
  for (const prize of ['slow', 'fast']) catchPrize(game, prize);
  expect(tray(game)).toEqual(['Fast: 15 s left']);
});

test('Life stays on the panel, and points only pass through', async () => {
  const game = await mountLevels(WALL);
  for (const prize of ['life', 'score250']) catchPrize(game, prize);
  expect(tray(game)).toEqual(['Life', '250 points']);
  wait(game, 20);
  expect([tray(game), readouts(game).LIVES, game.score]).toEqual([['Life'], '4', 250]);
});

test('Restart level takes back the points of the level, and New game returns to level 1', async () => {
  const game = await mount({ level: 3 });
  catchPrize(game, 'score100');
  await click(game, 'Restart level', 'Yes');
  expect([game.level, game.total, game.highScore]).toEqual([3, 0, 100]);
  await click(game, 'New game');
  await expect.poll(() => [game.level, game.highScore]).toEqual([1, 0]);
});

test.each([
  [320, 'auto'],
  [640, 'auto'],
  [900, '400px'],
  [400, '480px'],
])('in a box of %i px by %s the field is square and nothing sticks out', async (wide, height) => {
  const box = await fixture(`<div style="width: ${wide}px; height: ${height}"></div>`);
  const game = await mount({ style: 'height: 100%' }, box);
  const outer = box.getBoundingClientRect();
  const field = part(game, 'field').getBoundingClientRect();
  expect(field.width).toBeCloseTo(field.height, 0);
  expect(field.width).toBeGreaterThan(Math.min(outer.width, outer.height) / 2);
  for (const element of [part(game, 'field'), ...all(game, '.sk-status-panel button')]) {
    const { right, bottom } = element.getBoundingClientRect();
    expect(Math.max(right - outer.right, bottom - outer.bottom)).toBeLessThanOrEqual(0);
  }
});

test.each([
  [1280, 800],
  [1024, 640],
  [1024, 578],
  [1024, 540],
  [800, 418],
  [640, 360],
  [360, 740],
])('at %i x %i, prizes on the panel move no button', async (wide, high) => {
  await useViewport(wide, high);
  const game = await mount({
    lang: 'ru',
    levels: listOf(`LevelAuthor,${'Miner '.repeat(20)}\n${WALL}`),
  });
  const places = () =>
    all(game, '.sk-status-panel button').map((each) => each.getBoundingClientRect().bottom);
  const before = places();
  for (const prize of ['expand', 'slow', 'catch', 'laser', 'life', 'score50']) {
    catchPrize(game, prize);
  }
  expect(places()).toEqual(before);
  expect(Math.max(...before)).toBeLessThanOrEqual(game.getBoundingClientRect().bottom - 7);
});

test.each(['', 'width: 100%'])(
  'on a low screen, a launch brings the whole field into sight (%s)',
  async (style) => {
    await useViewport(640, 360);
    const game = await mount({ style }, await fixture('<div style="padding: 150px 0"></div>'));
    await mouse.click(spot(game, 0.5, 0.2));
    const { top, bottom } = part(game, 'field').getBoundingClientRect();
    expect(top).toBeGreaterThan(-1);
    expect(bottom).toBeLessThan(361);
  },
);

test('all on the field scales with its container, and the panel moves to fit', async () => {
  const box = await fixture('<div style="width: 900px"></div>');
  const game = await mount({}, box);
  const shares = () =>
    ['paddle', 'ball', 'block'].map((name) =>
      Math.round((400 * width(part(game, name))) / width(part(game, 'field'))),
    );
  const before = shares();
  box.style.width = '360px';
  await expect.poll(() => width(part(game, 'field'))).toBe(344);
  expect(shares()).toEqual(before);
});

test('each level has its own background, with the shared one behind it', async () => {
  const game = await mount();
  const pictures = new Set();
  for (let level = 1; level <= game.findChild('levels').set.count; level++) {
    game.level = level;
    await until(game, 'ready');
    const src = pictureOf(part(game, 'field'));
    await Object.assign(new Image(), { src }).decode();
    pictures.add(src);
  }
  expect(pictures.size).toBeGreaterThanOrEqual(12);
  expect(getComputedStyle(part(game, 'field')).backgroundImage).toContain('space.svg');
});

test('the game passes axe when ready, with prizes, and at its end', async () => {
  const game = await mountLevels(ONE_BLOCK);
  catchPrize(game, 'laser');
  expect(await axeViolations(game)).toEqual([]);
  fastForward(game);
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  expect(await axeViolations(game)).toEqual([]);
});
