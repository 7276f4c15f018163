// The game inside real hosts: it keeps its keys, and never locks the page.
import { fixture } from '@open-wc/testing';
import { Modal } from 'bootstrap';
import Reveal from 'reveal.js';
import { expect, onTestFinished, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { choose, dialog, menuItem, openMenu } from './features/support.js';
import { cell, find, mount, mountOpened, OPENED, record, sleep } from './game.js';

async function openHelp(game) {
  game.focus();
  await keyboard.press('F1');
  await expect.poll(() => dialog(game)).toBeTruthy();
}

test('on a reveal.js slide, its keys play the game, and other keys reach the deck', async () => {
  const game = await mount(
    undefined,
    (tag) => `<div class="reveal" style="height: 800px"><div class="slides">
      <section>One</section><section>${tag}</section><section>Three</section></div></div>`,
  );
  const deck = new Reveal(game.closest('.reveal'), { disableLayout: true, transition: 'none' });
  await deck.initialize();
  onTestFinished(() => deck.destroy());
  deck.slide(1);
  game.focus();
  // P before the start and H after the end are disabled commands, and turn no slide either.
  await keyboard.press('p', 'End', 'PageDown', 'ArrowRight', 'Space');
  expect(game.position).toEqual(OPENED);
  await keyboard.press('Control+Home', 'f', 'f', 'Enter', 'h');
  expect(game.status).toBe('lost');
  await keyboard.press('n');
  await openMenu(game);
  await keyboard.press('ArrowDown', 'ArrowRight', 'End', 'Escape');
  await openHelp(game);
  await keyboard.press('ArrowRight', 'Escape');
  find(game, 'select').focus();
  await keyboard.press('ArrowUp');
  expect([deck.getIndices().h, deck.isOverview()]).toEqual([1, false]);
  game.focus();
  await keyboard.press('l');
  expect(deck.getIndices().h).toBe(2);
});

test("in a Bootstrap modal, Escape closes the game's own window first", async () => {
  const game = await mount(
    undefined,
    (tag) => `<div class="modal" tabindex="-1"><div class="modal-dialog">${tag}</div></div>`,
  );
  const host = game.closest('.modal');
  const modal = new Modal(host, { backdrop: false });
  onTestFinished(() => modal.dispose());
  modal.show();
  for (const open of [openHelp, openMenu]) {
    await open(game);
    await keyboard.press('Escape');
    expect([dialog(game), menuItem(game, '')]).toEqual([null, undefined]);
    expect(host.classList.contains('show')).toBe(true);
  }
  await keyboard.press('Escape');
  expect(host.classList.contains('show')).toBe(false);
});

const HIDINGS = {
  hidden: (box, isHidden) => (box.hidden = isHidden),
  'display: none': (box, isHidden) => (box.style.display = isHidden ? 'none' : ''),
  'a closed <details>': (box, isHidden) => (box.open = !isHidden),
};
const WINDOWS = {
  'the menu': openMenu,
  Help: openHelp,
  Records: (game) => choose(game, 'Records'),
};

test.for(Object.keys(HIDINGS).flatMap((how) => Object.keys(WINDOWS).map((what) => [how, what])))(
  'hiding it with %s closes %s, and stops the clock',
  async ([how, what]) => {
    const around = (tag) => `<div><button>Host</button><details open>${tag}</details></div>`;
    const game = await mount(undefined, around);
    const [button, box] = game.closest('div').children;
    const clicks = record(button, 'click');
    game.reveal(3, 4);
    await WINDOWS[what](game);
    HIDINGS[how](box, true);
    await expect.poll(() => [game.isVisible, dialog(game)]).toEqual([false, null]);
    const { elapsedMs } = game;
    await mouse.click(button);
    await sleep(20);
    expect([clicks.length, game.elapsedMs]).toEqual([1, elapsedMs]);
    HIDINGS[how](box, false);
    await expect.poll(() => game.elapsedMs).toBeGreaterThan(elapsedMs);
    expect(menuItem(game, '')).toBeUndefined();
  },
);

test("in another frame's document it takes that one's pastes, language and keys", async () => {
  const page = await fixture(
    '<div><textarea>*..\n...</textarea><iframe width="600" height="700"></iframe></div>',
  );
  const [source, frame] = page.children;
  const game = await mountOpened();
  frame.contentDocument.documentElement.lang = 'ru';
  frame.contentDocument.body.append(game);
  source.select();
  source.focus();
  await keyboard.press('Control+c');
  game.focus();
  await keyboard.press('Control+v');
  await expect.poll(() => game.position).toEqual(['...', '...']);
  expect(getComputedStyle(cell(game, 0, 0)).width).toBe('32px');
  await openMenu(game);
  expect(menuItem(game, 'Справка')).toBeDefined();
});
