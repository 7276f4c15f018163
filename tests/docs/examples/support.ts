import { processEvents } from 'slotkit';
import { onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import { keyboard, mouse, nextFrame } from '../../support/input.js';

let runs = 0;

/** Runs an example afresh, until the end of this test, and gives its window. */
export async function run(name) {
  await import(/* @vite-ignore */ `/docs/examples/${name}/main.ts?run=${++runs}`);
  processEvents();
  const top = document.body.lastElementChild;
  onTestFinished(() => top.destroy());
  if (!top.matches('.sk-main-window')) top.style.width ||= 'fit-content';
  // A painter hears of the new size in one frame, and paints before the next.
  await nextFrame();
  await nextFrame();
  return top;
}

export const all = (role, name) => page.getByRole(role, { name, exact: true }).elements();
export const the = (role, name) => page.getByRole(role, { name, exact: true }).element();
export const click = (name, role = 'button') => mouse.click(the(role, name));
export const dialogText = () => document.querySelector('dialog[open]')?.textContent;

export async function choose(...path) {
  for (const name of path) await click(name, 'menuitem');
}

/** Replaces the text of a field, and gives the field. */
export async function fill(name, text) {
  const field = the('textbox', name);
  await mouse.click(field);
  await keyboard.press('Control+a', 'Delete');
  await keyboard.type(text);
  return field;
}

export function pointIn(widget, x, y) {
  const box = widget.getBoundingClientRect();
  return { x: box.x + x, y: box.y + y };
}

/** What a widget's painter has left at a point, as `[red, green, blue, alpha]`. */
export function pixelOf(widget, x, y) {
  const context = widget.querySelector('canvas').getContext('2d');
  return [...context.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data];
}
