// Mounts and reads a <mine-sweeper> for the browser tests.
import { fixture } from '@open-wc/testing';
import 'slotkit/mine-sweeper';
import { nextFrame } from '../../support/input.js';

/**
 * Opening the bottom right corner leaves the top left closed:
 *
 *     * . . 1 0
 *     . . * 1 0
 *     . 2 1 1 0
 *     * 1 0 0 0
 */
export const BOARD = '*..../..*../...../*....';
export const OPENED = ['...10', '...10', '.2110', '.1000'];

export async function mount(attributes = `board="${BOARD}"`, around = (tag) => tag) {
  const root = await fixture(around(`<mine-sweeper ${attributes}></mine-sweeper>`));
  await nextFrame();
  return root.matches('mine-sweeper') ? root : root.querySelector('mine-sweeper');
}

export async function mountOpened(attributes = '') {
  const game = await mount(`board="${BOARD}" ${attributes}`);
  game.reveal(3, 4);
  await nextFrame();
  return game;
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const cell = (game, row, col) => find(game, `[data-row="${row}"][data-col="${col}"]`);
export const placeOf = ({ dataset }) => `${dataset.row},${dataset.col}`;
export const pressed = (game) => findAll(game, '[data-pressed]').map(placeOf);
export const focused = (game) => game.shadowRoot.activeElement;

export const button = (game, name) =>
  findAll(game, 'button').findLast((one) => (one.ariaLabel ?? one.textContent) === name);

export function record(target, type) {
  const details = [];
  target.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
