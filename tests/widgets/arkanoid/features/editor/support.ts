import { expect } from 'vitest';
import { keyboard, mouse } from '../../../../support/input.js';
import { all, click, csv, mount, text } from '../../support.js';

export const grid = (game) => all(game, '[role=grid]')[0];
export const cell = (game, row, col) => grid(game).children[row].children[col];
export const status = (game) => text(game, '.sk-editor-status-bar');
export const draft = (game) => game.findChild('editorController').draft;

/** The grid as it is shown, by each block's first letter. */
export const picture = (game) =>
  [...grid(game).children]
    .map((row) => [...row.children].map((each) => each.firstChild.dataset.kind[0] ?? '.').join(''))
    .join('/');

export async function openEditor(game) {
  await click(
    game,
    ...(game.lang === 'ru' ? ['Меню', 'Редактор уровней'] : ['Menu', 'Level editor']),
  );
  await expect.poll(() => grid(game)?.checkVisibility()).toBe(true);
  return game;
}

export const mountEditor = async (attributes = {}) => openEditor(await mount(attributes));

export function drop(game, content) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], 'level.csv'));
  const target = all(game, 'dialog[open]')[0];
  target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** An editor with these CSV rows open in it. */
export async function editing(rows, attributes = {}) {
  const game = await mountEditor(attributes);
  drop(game, csv(...rows));
  await expect.poll(() => draft(game).nameEn).toBe('Test Pit');
  return game;
}

/** An editor on `r.../..../....`. */
export const editingSmall = () => editing(['LevelSize,4x3', 'red']);

export const field = (game, name) =>
  all(game, 'dialog[open] label').find((label) => label.textContent === name).control;

export async function typeInto(game, name, value) {
  await mouse.click(field(game, name));
  await keyboard.press('Control+a');
  await keyboard.type(value);
}

export async function drag(from, to, button = 'left') {
  await mouse.move(from);
  await mouse.down(button);
  await mouse.move(to);
  await mouse.up(button);
}
