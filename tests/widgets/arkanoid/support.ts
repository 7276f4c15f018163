import { fixture } from '@open-wc/testing';
import { processEvents } from 'slotkit';
import 'slotkit/arkanoid';
import { afterEach, expect } from 'vitest';
import { Bot } from '../../../widgets/arkanoid/engine/bot/bot.js';
import { mouse } from '../../support/input.js';

const games = [];
afterEach(() => {
  for (const game of games.splice(0)) game.destroy();
  localStorage.clear();
});

export const csv = (...rows) =>
  ['LevelFileVersion,1', 'LevelNameEn,Test Pit', 'LevelNameRu,Шурф', ...rows].join('\n');
export const ONE_BLOCK = csv('green');
/** It outlasts any test. */
export const WALL = csv(...Array(6).fill(Array(10).fill('triple').join()));

export const urlOf = (text) => URL.createObjectURL(new Blob([text]));
/** The URL of a list of levels. A `null` stands for a file that is missing. */
export const listOf = (...levels) =>
  urlOf(JSON.stringify(levels.map((text) => (text ? urlOf(text) : `${urlOf('')}-missing`))));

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
export const text = (game, selector = '.sk-cabinet') => all(game, selector)[0]?.innerText ?? '';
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

/** A visible button, in the open dialog if there is one. */
export function button(game, name) {
  const scope = all(game, 'dialog[open]')[0] ?? game.shadowRoot;
  return [...scope.querySelectorAll('button')].find(
    (each) => (each.ariaLabel ?? each.textContent) === name && each.checkVisibility(),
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
