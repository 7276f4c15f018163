import { expect, onTestFinished, vi } from 'vitest';
import { keyboard, mouse } from '../../../support/input.js';
import { button, find, findAll, placeOf } from '../game.js';

export const notes = (game) =>
  findAll(game, '[part~=note]:not([hidden])')
    .map((note) => note.innerText)
    .join(' ');
export const result = (game) =>
  find(game, '[part~=result]:not([hidden])')?.innerText.replace(/\s+/g, ' ');
export const dialog = (game) => find(game, 'dialog[open]');
export const dialogText = (game) => dialog(game)?.innerText.replace(/\s+/g, ' ');
export const marked = (game, kind) => findAll(game, `[data-hint="${kind}"]`).map(placeOf).sort();

export const menuItem = (game, name) =>
  findAll(game, '[role^=menuitem]').find(
    (item) => item.checkVisibility() && item.textContent.startsWith(name),
  );

export async function openMenu(game) {
  game.focus();
  await keyboard.press('m');
  await expect.poll(() => menuItem(game, '')).toBeTruthy();
}

export async function choose(game, name) {
  await openMenu(game);
  await mouse.click(menuItem(game, name));
  // These load on first use.
  if (['Records', 'Replay', 'Help'].includes(name))
    await expect.poll(() => dialog(game)).toBeTruthy();
}

export async function click(game, name) {
  await expect.poll(() => button(game, name)?.checkVisibility()).toBe(true);
  await mouse.click(button(game, name));
}

export function drop(game, content, name = 'file') {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  const options = { dataTransfer, bubbles: true, composed: true };
  find(game, '[role=grid]').dispatchEvent(new DragEvent('drop', options));
}

/** Returns the file that a menu command hands to the browser. */
export async function saved(command) {
  const spy = vi.spyOn(URL, 'createObjectURL');
  const link = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await command();
  await expect.poll(() => link.mock.calls.length).toBe(1);
  const [blob] = spy.mock.calls.findLast(([one]) => !one.type);
  spy.mockRestore();
  link.mockRestore();
  return new Uint8Array(await blob.arrayBuffer());
}

export function replace(object, method, implementation) {
  const spy = vi.spyOn(object, method).mockImplementation(implementation);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

export function win(game, board) {
  board.split('/').forEach((line, row) => {
    [...line].forEach((shown, col) => shown === '.' && game.reveal(row, col));
  });
}
