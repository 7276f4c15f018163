import { fixture } from '@open-wc/testing';
import { processEvents } from 'slotkit';
import 'slotkit/arkanoid';
import { afterEach, expect, onTestFinished, vi } from 'vitest';
import { Bot } from '../../../widgets/arkanoid/engine/bot/bot.js';
import { keyboard, mouse } from '../../support/input.js';
import { listOf, WALL } from './level-texts.js';

const games = [];
afterEach(() => {
  for (const game of games.splice(0)) game.destroy();
  localStorage.clear();
});

export { csv, listOf, ONE_BLOCK, urlOf, WALL } from './level-texts.js';

export const until = (game, status) => expect.poll(() => game.status).toBe(status);

/** A game that is ready to launch. `game.events` collects what it tells the page. */
export async function mount(attributes = {}, parent = undefined) {
  const game = document.createElement('arkanoid-game');
  games.push(game);
  game.events = [];
  for (const type of ['arkanoid-level', 'arkanoid-end', 'arkanoid-error']) {
    game.addEventListener(type, ({ detail }) => game.events.push({ type, ...detail }));
  }
  for (const [name, value] of Object.entries({ seed: 'test', ...attributes })) {
    game.setAttribute(name, value);
  }
  (parent ?? (await fixture('<div></div>'))).append(game);
  await until(game, 'ready');
  return game;
}

export const mountLevels = (...levels) => mount({ levels: listOf(...levels) });

export const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const part = (game, name) => all(game, `[part~=${name}]`)[0];
export const text = (game, selector = '.sk-game-view') => all(game, selector)[0]?.innerText ?? '';
export const rules = (game) => game.findChild('play').game;
export const errors = (game) =>
  game.events.filter(({ type }) => type === 'arkanoid-error').map(({ message }) => message);

export function centreOf(element) {
  const { x, width } = element.getBoundingClientRect();
  return x + width / 2;
}

/** A point of the field, by its share of the width and the height. */
export function spot(game, across, down = 0.8) {
  const { x, y, width, height } = part(game, 'field').getBoundingClientRect();
  return { x: x + across * width, y: y + down * height };
}

/** The dialog on top. */
export const dialog = (game) => all(game, 'dialog[open]').at(-1);
export const dialogText = (game) => dialog(game)?.innerText ?? '';

/** A visible button or menu item, in the open dialog if there is one. */
export function button(game, name) {
  const scope = dialog(game) ?? game.shadowRoot;
  const nameOf = (each) => each.ariaLabel ?? each.textContent;
  return [...scope.querySelectorAll('button, [role^=menuitem]')].findLast(
    (each) => nameOf(each) === name && each.checkVisibility(),
  );
}

/** Clicks these buttons in turn with the real mouse. */
export async function click(game, ...names) {
  for (const name of names) {
    await expect.poll(() => button(game, name), { message: name }).toBeTruthy();
    await mouse.click(button(game, name));
  }
}

/** Plays frames at once, with the bot at the paddle, until `isDone` or for `seconds`. */
export function fastForward(game, { seconds = 300, isDone = () => false, dodge = false } = {}) {
  const play = game.findChild('play');
  const bot = new Bot();
  const isOn = () => ['ready', 'playing'].includes(game.status) && !isDone();
  for (let frame = 0; frame < seconds * 60 && isOn(); frame++) {
    const { x } = play.game.balls[0];
    play.aim(dodge ? (x < 400 ? 800 : 0) : (bot.decide(play.game).targetX ?? x));
    play.launch();
    play.advance(1000 / 60);
  }
  processEvents();
}

/** Lets a prize fall onto the paddle while the ball rests on it. */
export function catchPrize(game, prize) {
  const play = game.findChild('play');
  const { scene, capsules } = play.game;
  scene.dropPrize(scene.targets()[0], prize);
  const capsule = capsules.at(-1);
  play.aim(capsule.x);
  for (let frame = 0; frame < 600 && capsules.includes(capsule); frame++) {
    capsule.y = Math.max(capsule.y, 700);
    play.advance(1000 / 60);
  }
  processEvents();
}

/** Slows the ball to a crawl, so that no life is lost while a busy machine runs a test. */
export function crawl(game) {
  const play = game.findChild('play');
  play.setPace(0.01);
  play.setPace = () => {};
}

export function drop(game, content, name = 'level') {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  part(game, 'field').dispatchEvent(new DragEvent('drop', options));
}

export function spyOn(object, method, implementation) {
  const spy = vi.spyOn(object, method).mockImplementation(implementation);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** A game whose ball has been launched by the keyboard, and crawls. */
export async function playing(parent = undefined) {
  const game = await mount({ levels: listOf(WALL) }, parent);
  crawl(game);
  game.focus();
  await keyboard.press('Space');
  await until(game, 'playing');
  return game;
}
