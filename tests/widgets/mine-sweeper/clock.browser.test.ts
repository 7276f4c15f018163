import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mouse } from '../../support/input.js';
import { button, cell, find, mount, mountOpened, OPENED, record } from './game.js';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function clockAfter(game, ms) {
  await vi.advanceTimersByTimeAsync(ms);
  return Number(find(game, '[part=clock]').ariaLabel.split(': ')[1]);
}

test('the clock starts with the first opened cell, ignores the date and stops at 999', async () => {
  const game = await mount();
  const starts = record(game, 'mines-start');
  await mouse.click(cell(game, 0, 0), 'right');
  expect([await clockAfter(game, 5000), starts.length]).toEqual([0, 0]);
  await mouse.click(cell(game, 3, 4));
  vi.setSystemTime(0);
  expect([await clockAfter(game, 2500), starts.length]).toEqual([2, 1]);
  expect([await clockAfter(game, 1_200_000), game.elapsedMs]).toEqual([999, 1_202_500]);
});

test('the end stops the clock, and the face starts again', async () => {
  const game = await mountOpened();
  await clockAfter(game, 3000);
  await mouse.click(cell(game, 0, 0));
  expect(await clockAfter(game, 3000)).toBe(3);
  await mouse.click(button(game, 'New game'));
  expect([await clockAfter(game, 3000), game.status]).toEqual([0, 'ready']);
});

test('the pause button stops the clock and the moves, and the cover resumes', async () => {
  const game = await mountOpened();
  await mouse.click(button(game, 'Pause'));
  game.reveal(0, 0);
  expect([await clockAfter(game, 3000), game.status]).toEqual([0, 'paused']);
  await mouse.click(cell(game, 0, 0));
  expect([await clockAfter(game, 1000), game.position]).toEqual([1, OPENED]);
});

test('a hidden tab pauses the game', async () => {
  const game = await mountOpened();
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  expect(game.status).toBe('paused');
});

test('the close button hides the game and stops its clock, and show() brings both back', async () => {
  const game = await mountOpened('closable');
  const closes = record(document, 'mines-close');
  await mouse.click(button(game, 'Close'));
  expect([await clockAfter(game, 3000), game.offsetHeight, closes.length]).toEqual([0, 0, 1]);
  game.show();
  expect([await clockAfter(game, 1000), game.position]).toEqual([1, OPENED]);
});

test('a removed game leaves no timer, and goes on where it is put back', async () => {
  const game = await mountOpened();
  const parent = game.parentNode;
  game.remove();
  expect(vi.getTimerCount()).toBe(0);
  parent.append(game);
  await mouse.click(cell(game, 1, 1));
  expect([await clockAfter(game, 1000), game.position[1]]).toEqual([1, '.2.10']);
});
