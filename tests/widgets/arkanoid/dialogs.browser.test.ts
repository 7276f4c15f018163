import { fixture } from '@open-wc/testing';
import { expect, test } from 'vitest';
import {
  axeViolations,
  keyboard,
  mouse,
  nextFrame,
  touch,
  useViewport,
} from '../../support/input.js';
import { all, button, click, crawl, fastForward, mount, mountLevels } from './support.js';
import { ONE_BLOCK, part, rules, spot, text, until } from './support.js';

const heading = (game) => all(game, 'dialog[open]')[0]?.ariaLabel;
const opened = (game, title) => expect.poll(() => heading(game)).toBe(title);

test.each([
  ['Load level', ['Load level']],
  ['Saved games', ['Menu', 'Saved games', 'Save this game']],
  ['Winners', ['Menu', 'Winners']],
  ['Settings', ['Menu', 'Settings']],
  ['Comet Quarry', ['Menu', 'About']],
])('the dialog "%s" passes axe, and Escape closes it', async (title, path) => {
  const game = await mountLevels(ONE_BLOCK);
  fastForward(game);
  await game.loadLevels(ONE_BLOCK);
  await click(game, ...path);
  await opened(game, title);
  expect(await axeViolations(all(game, 'dialog[open]')[0])).toEqual([]);
  await keyboard.press('Escape');
  await expect.poll(() => all(game, 'dialog')).toEqual([]);
});

test('the keyboard alone reaches the menu, changes a setting and comes back', async () => {
  const game = await mount();
  game.focus();
  await keyboard.press('Tab', 'Tab', 'Enter');
  await expect.poll(() => button(game, 'Settings')).toBeTruthy();
  expect(await axeViolations(game)).toEqual([]);
  await keyboard.press('End', 'ArrowUp', 'ArrowUp');
  await keyboard.press('Enter');
  await opened(game, 'Settings');
  await keyboard.press('Tab', 'Space', 'Escape');
  expect(game.findChild('preferences').values).toMatchObject({ sound: true, music: false });
  await expect.poll(() => game.shadowRoot.activeElement).toBe(button(game, 'Menu'));
});

test('the lists in Settings show their longest choice on a narrow phone', async () => {
  await useViewport(320, 640);
  const game = await mount();
  game.lang = 'ru';
  await nextFrame();
  await click(game, 'Меню', 'Настройки');
  await opened(game, 'Настройки');
  const lists = all(game, 'dialog[open] select');
  const isWideEnough = (list) => {
    const given = list.offsetWidth;
    list.style.cssText = 'width: max-content; max-width: none';
    return given >= list.offsetWidth;
  };
  expect(lists.map(isWideEnough)).toEqual([true, true]);
});

test('a dialog pauses the game, and Space resumes it afterwards', async () => {
  const game = await mount();
  crawl(game);
  await mouse.click(spot(game, 0.5));
  await click(game, 'Menu', 'About');
  await opened(game, 'Comet Quarry');
  expect(text(game, 'dialog[open]')).toMatch(/Pause or resume\s+P, Esc/);
  game.resume();
  await click(game, 'Close');
  expect(game.status).toBe('paused');
  await keyboard.press('Space');
  await until(game, 'playing');
});

test('About lists the keys of the actions', async () => {
  const game = await mount();
  game.findChild('launchAction').setShortcuts(['Space', 'L']);
  await click(game, 'Menu', 'About');
  await expect
    .poll(() => text(game, 'dialog[open]'))
    .toMatch(/Launch\s+Space, L\s+Fire\s+F, W, Up/);
});

test.each([
  ['click', mouse.doubleClick],
  [
    'tap',
    (place) =>
      touch
        .tap(place)
        .then(nextFrame)
        .then(() => touch.tap(place)),
  ],
])("a double %s on a dialog's Close does not reach the game", async (_, pressTwice) => {
  const game = await mount();
  await click(game, 'Menu', 'Settings');
  await opened(game, 'Settings');
  const { x, y } = button(game, 'Close').getBoundingClientRect();
  const place = { x: x + 8, y: y + 8 };
  await pressTwice(place);
  expect(game.shadowRoot.elementFromPoint(place.x, place.y)).toBe(part(game, 'field'));
  expect(game.status).toBe('ready');
});

test('the speed setting changes the speed of the ball', async () => {
  const game = await mount();
  const normal = rules(game).ballSpeed;
  await click(game, 'Menu', 'Settings');
  await opened(game, 'Settings');
  await keyboard.press('Tab', 'Tab', 'Tab', 'ArrowUp', 'Escape');
  fastForward(game, { seconds: 0.02 });
  expect(rules(game).ballSpeed / normal).toBeCloseTo(0.75);
});

test('with keys only, the mouse leaves the paddle alone', async () => {
  const game = await mount();
  await click(game, 'Menu', 'Settings');
  await opened(game, 'Settings');
  await keyboard.press('Tab', 'Tab', 'ArrowDown', 'Escape');
  const { x } = rules(game).paddle;
  await mouse.move(spot(game, 0.1));
  for (let frame = 0; frame < 5; frame++) await nextFrame();
  expect(rules(game).paddle.x).toBe(x);
});

test('the language changes live, keeps the game, and survives a reload', async () => {
  const game = await mount();
  const block = part(game, 'block');
  await click(game, 'Menu', 'Language', 'Русский');
  expect(text(game)).toContain('Первое наблюдение');
  expect(text(game)).not.toMatch(/[a-z]/i);
  expect(part(game, 'block')).toBe(block);
  expect(text(await mount())).toContain('КОМЕТНЫЙ КАРЬЕР');
});

test("the game follows its page's language, and its own lang before that", async () => {
  const page = await fixture('<div lang="ru-RU"></div>');
  const game = await mount({}, page);
  expect(text(game)).toContain('ЖИЗНИ');
  game.lang = 'en';
  await expect.poll(() => text(game)).toContain('LIVES');
});

test('a game that is removed with a dialog open leaves the page usable', async () => {
  const page = await fixture('<div><input aria-label="Search" /></div>');
  const game = await mount({}, page);
  await click(game, 'Menu', 'About');
  await opened(game, 'Comet Quarry');
  game.remove();
  await mouse.click(page.firstChild);
  expect(document.activeElement).toBe(page.firstChild);
});
