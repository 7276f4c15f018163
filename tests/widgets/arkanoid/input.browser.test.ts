import { fixture } from '@open-wc/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keyboard, mouse, nextFrame, touch, useViewport } from '../../support/input.js';
import { all, button, catchPrize, centreOf, click, crawl, listOf, mount } from './support.js';
import { part, playing, rules, spot, until, WALL } from './support.js';

async function slowGame(parent = undefined) {
  const game = await mount({ levels: listOf(WALL) }, parent);
  crawl(game);
  return game;
}

const paddleX = (game) => centreOf(part(game, 'paddle'));
const frames = async (count) => {
  for (let frame = 0; frame < count; frame++) await nextFrame();
};

function countShots(game) {
  const shots = [];
  const events = game.findChild('play').happened.asObservable();
  events.subscribe((event) => event.type === 'shotFired' && shots.push(event.shot.weapon));
  return shots;
}

test.each([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
  ['a', -1],
  ['d', 1],
])('even a brief press of %s moves the paddle', async (key, sign) => {
  const game = await slowGame();
  const before = paddleX(game);
  game.focus();
  await keyboard.press(key);
  await expect.poll(() => Math.sign(paddleX(game) - before)).toBe(sign);
});

test('letter keys work on a Russian layout', async () => {
  const game = await playing();
  await keyboard.pressOnLayout('з', 'KeyP');
  await until(game, 'paused');
});

test('the paddle follows the mouse, and carries the ball until a click launches it', async () => {
  const game = await slowGame();
  await mouse.move(spot(game, 0.25));
  await expect.poll(() => paddleX(game)).toBeCloseTo(spot(game, 0.25).x, -0.5);
  expect(centreOf(part(game, 'ball'))).toBeCloseTo(paddleX(game), 0);
  expect(game.status).toBe('ready');
  await mouse.click(spot(game, 0.25));
  await until(game, 'playing');
});

test('in play, a mouse that overshoots the field still steers', async () => {
  const game = await playing();
  await mouse.move(spot(game, 1.35));
  await expect.poll(() => rules(game).paddle.right).toBe(800);
});

test('a dragging finger steers without launching, and a tap launches', async () => {
  const game = await slowGame();
  await touch.start(spot(game, 0.5));
  await touch.move(spot(game, 0.7));
  await touch.move(spot(game, 0.8));
  await touch.end();
  await expect.poll(() => paddleX(game)).toBeCloseTo(spot(game, 0.8).x, -0.5);
  expect(game.status).toBe('ready');
  await touch.tap(spot(game, 0.8));
  await until(game, 'playing');
});

test.each([
  ['a right click', (game) => mouse.click(spot(game, 0.5), 'right')],
  ['F', () => keyboard.press('f')],
  ['the Fire button', (game) => touch.tap(button(game, 'Fire'))],
])('%s fires, and the game goes on', async (_name, fire) => {
  const game = await playing();
  const shots = countShots(game);
  catchPrize(game, 'rocket');
  await fire(game);
  await expect.poll(() => shots[0]).toBe('rocket');
  expect(game.status).toBe('playing');
});

test('a second finger fires while the first steers', async () => {
  const game = await playing();
  const shots = countShots(game);
  catchPrize(game, 'laser');
  await touch.start(spot(game, 0.3), button(game, 'Fire'));
  await expect.poll(() => shots[0]).toBe('laser');
  await touch.end();
});

test('a click on the Fire button with no weapon does not pause', async () => {
  const game = await playing();
  await click(game, 'Fire');
  expect(game.status).toBe('playing');
});

test('the game keeps its own keys and right clicks, and lets all others go on', async () => {
  const game = await playing();
  const heard = [];
  const note = (event) => event.defaultPrevented || heard.push(event.key ?? event.type);
  for (const type of ['keydown', 'contextmenu']) game.parentElement.addEventListener(type, note);
  await keyboard.press('Space', 'x', 'Control+d', 'ArrowDown', 'm', 'a');
  await mouse.click(spot(game, 0.5), 'right');
  expect(heard).toEqual(['x', 'Control', 'd']);
});

test('Escape pauses and resumes', async () => {
  const game = await playing();
  await keyboard.press('Escape');
  expect(game.status).toBe('paused');
  await keyboard.press('Escape');
  expect(game.status).toBe('playing');
});

test('the paddle stays put when the mouse has moved during a pause', async () => {
  const game = await playing();
  const { x } = rules(game).paddle;
  await keyboard.press('p');
  await mouse.move(spot(game, 0.05));
  await keyboard.press('Space');
  await frames(5);
  expect([game.status, rules(game).paddle.x]).toEqual(['playing', x]);
});

test.each([
  ['the scores', (game) => all(game, '.sk-readout')[1]],
  ['a button', (game) => button(game, 'Reload file')],
])('a finger that drags across %s, below the field, steers', async (_name, start) => {
  await useViewport(360, 740);
  const game = await playing();
  const { y } = start(game).getBoundingClientRect();
  await touch.start(start(game));
  for (const across of [0.6, 0.8]) await touch.move({ x: spot(game, across).x, y: y + 10 });
  await touch.end();
  await expect.poll(() => paddleX(game)).toBeCloseTo(spot(game, 0.8).x, -0.5);
  expect(game.status).toBe('playing');
});

test('a game takes neither the focus nor the keys of its page', async () => {
  const page = await fixture('<div><input aria-label="Search" /></div>');
  page.firstChild.focus();
  const game = await slowGame(page);
  await game.loadLevels(WALL);
  await keyboard.type('a p');
  expect([page.firstChild.value, game.status]).toEqual(['a p', 'ready']);
});

test('P and the Pause button each pause and resume', async () => {
  const game = await playing();
  await keyboard.press('p');
  await until(game, 'paused');
  await keyboard.press('p');
  await until(game, 'playing');
  await click(game, 'Pause');
  await until(game, 'paused');
  await click(game, 'Resume');
  await until(game, 'playing');
});

test('no time passes in a paused game', async () => {
  const game = await playing();
  game.pause();
  const { seconds } = rules(game);
  await frames(5);
  expect(rules(game).seconds).toBe(seconds);
});

test('the press that resumes does not also launch a caught ball', async () => {
  const game = await playing();
  rules(game).balls[0].heldAt = 0;
  game.pause();
  await keyboard.press('Space');
  expect([game.status, rules(game).balls[0].heldAt]).toEqual(['playing', 0]);
});

test.each([
  ['losing the focus', (game) => part(game, 'field').blur()],
  ['leaving the window', () => window.dispatchEvent(new Event('blur'))],
  ['hiding the element', (game) => ((game.hidden = true), (game.hidden = false))],
  ['moving the element', (game) => game.parentElement.append(game)],
  [
    'hiding the tab',
    () => {
      const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
      document.dispatchEvent(new Event('visibilitychange'));
      hidden.mockRestore();
    },
  ],
])('%s pauses and releases held keys', async (_name, leave) => {
  const game = await playing();
  onTestFinished(() => keyboard.up('ArrowLeft'));
  await keyboard.down('ArrowLeft');
  leave(game);
  expect(game.status).toBe('paused');
  rules(game).paddle.x = 400;
  game.resume();
  await frames(5);
  expect(rules(game).paddle.x).toBe(400);
});

test('a game that waits for its player asks for no frames', async () => {
  const game = await slowGame();
  await frames(10);
  const { seconds } = rules(game);
  await frames(5);
  expect(rules(game).seconds).toBe(seconds);
  expect(all(game, '[part~=ball]')).toHaveLength(1);
});
