import { fixture } from '@open-wc/testing';
import { Modal } from 'bootstrap';
import Reveal from 'reveal.js';
import { expect, onTestFinished, test } from 'vitest';
import { keyboard, mouse, touch } from '../../support/input.js';
import { button, click, crawl, dialog, mount, playing, rules, spot, text } from './support.js';
import { until } from './support.js';

test('on a reveal.js slide, keys and fingers play the game, and other keys turn the slide', async () => {
  const page = await fixture(`<div class="reveal" style="height: 800px"><div class="slides">
    <section>One</section><section></section><section>Three</section></div></div>`);
  const deck = new Reveal(page, { disableLayout: true, transition: 'none' });
  await deck.initialize();
  onTestFinished(() => deck.destroy());
  deck.slide(1);
  const game = await mount({}, deck.getCurrentSlide());
  crawl(game);
  game.focus();
  await keyboard.press('p', 'ArrowDown', 'ArrowRight', 'Space', 'f', 'Escape', 'Escape');
  await expect.poll(() => rules(game).paddle.x).toBeGreaterThan(400);
  await touch.start(spot(game, 0.8));
  for (const across of [0.6, 0.4, 0.2]) await touch.move(spot(game, across));
  await touch.end();
  await expect.poll(() => rules(game).paddle.x).toBeLessThan(400);
  expect([game.status, deck.getIndices().h, deck.isOverview()]).toEqual(['playing', 1, false]);
  await keyboard.press('n');
  expect(deck.getIndices().h).toBe(2);
  await until(game, 'paused');
});

test("in a Bootstrap modal, Escape is the game's only while it has a use for it", async () => {
  const page = await fixture(
    '<div class="modal" tabindex="-1"><div class="modal-dialog"></div></div>',
  );
  const modal = new Modal(page, { backdrop: false });
  onTestFinished(() => modal.dispose());
  modal.show();
  const isOpen = () => page.classList.contains('show');
  const game = await playing(page.firstChild);
  await keyboard.press('Escape');
  await click(game, 'Menu');
  await expect.poll(() => button(game, 'About')).toBeTruthy();
  await keyboard.press('Escape');
  await click(game, 'Menu', 'About');
  await expect.poll(() => dialog(game)).toBeTruthy();
  await keyboard.press('Escape');
  expect([isOpen(), dialog(game), game.status]).toEqual([true, undefined, 'paused']);
  game.newGame();
  await until(game, 'ready');
  await keyboard.press('Escape');
  expect(isOpen()).toBe(false);
});

test.each([
  ['hidden', (box) => (box.hidden = true)],
  ['display: none', (box) => (box.style.display = 'none')],
])('%s around the game closes its dialog, and leaves the page usable', async (_name, hide) => {
  const page = await fixture('<div><input aria-label="Search" /><div></div></div>');
  const game = await playing(page.lastChild);
  await click(game, 'Menu', 'About');
  await expect.poll(() => dialog(game)).toBeTruthy();
  hide(page.lastChild);
  await expect.poll(() => dialog(game)).toBeUndefined();
  await mouse.click(page.firstChild);
  game.resume();
  expect([document.activeElement, game.status]).toEqual([page.firstChild, 'paused']);
});

test('a game that is moved into a frame takes its language, font and input from there', async () => {
  const frame = await fixture('<iframe style="width: 900px; height: 700px; border: 0"></iframe>');
  const page = frame.contentDocument;
  const game = await playing();
  page.documentElement.lang = 'ru';
  page.body.append(game);
  await expect.poll(() => text(game)).toContain('ЖИЗНИ');
  expect([game.status, page.fonts.size]).toEqual(['paused', 2]);
  const { x, y } = frame.getBoundingClientRect();
  const inFrame = (point) => ({ x: point.x + x, y: point.y + y });
  await mouse.click(inFrame(spot(game, 0.5)));
  await mouse.move(inFrame(spot(game, 1.1)));
  await expect.poll(() => rules(game).paddle.right).toBe(800);
});
