// What the tests of the built site's playground do and see.
import { expect } from 'vitest';
import { visit } from './built-site.js';

export const LESSON = 'course/02-signals-and-slots/';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const program = (page) => page.frameLocator('.program');
export const shows = (page, text) => program(page).getByText(text).first().waitFor();
export const textOf = (page, selector) => expect.poll(() => page.locator(selector).innerText());
export const code = (page) => textOf(page, '#pg-editor');
export const printed = (page) => textOf(page, '#pg-console');
export const notices = (page) => textOf(page, '#pg-notices');
export const running = (page) => page.locator('#pg-stage[data-state=running]').waitFor();
export const compiled = (page) => page.getByText(/type errors?$/).waitFor({ timeout: 90_000 });
export const label = (text) => `\nlayout.addWidget(new PushButton('${text}'));`;

async function enterEditor(page, keys) {
  await page.locator('#pg-editor').click();
  await page.locator('.cm-content').click();
  await page.keyboard.press(keys);
}

/** Puts text at the end of the file in the editor. */
export async function append(page, text) {
  await enterEditor(page, 'Control+End');
  await page.keyboard.insertText(text);
}

export async function rewrite(page, text) {
  await enterEditor(page, 'Control+a');
  await page.keyboard.insertText(text);
}

/** Runs this text in place of the file in the editor. */
export async function runText(page, text) {
  await rewrite(page, text);
  await page.keyboard.press('Control+Enter');
}

/** Answers the file dialog that a button opens. */
export async function choose(page, name, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles(file);
}

export const stored = (entries) => (context) =>
  context.addInitScript((entries) => {
    if (origin !== 'null' && localStorage.length === 0) Object.assign(localStorage, entries);
  }, entries);

/** Like `visit()`, but the declarations never arrive, which saves seconds of checking types. */
export const visitUntyped = (route, options = {}, prepare = undefined) =>
  visit(route, options, async (context) => {
    await context.route('**/types.json', () => undefined);
    await prepare?.(context);
  });
