// A learner's work in the built site: writing it, having it checked, and keeping it.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { formerFingerprintOf, toHash } from '../../docs/site/playground/work/link.js';
import fixture from '../docs/fixtures/playground-v1.json';
import { base, LAPTOP, visit } from './built-site.js';
import { append, button, choose, code, compiled, label, LESSON, notices } from './playground.js';
import { printed, rewrite, running, shows, stored, textOf, visitUntyped } from './playground.js';

const BACKUP = fromRoot('tests/docs/fixtures/slotkit-work-v1.json');
const FAHRENHEIT = `
import { Label as Caption } from 'slotkit';
const caption = new Caption('70 °F');
connect(thermostat, 'targetChanged', caption, (c) => caption.setText(Math.round(c * 1.8 + 32) + ' °F'));
layout.addWidget(caption);
`;

const verdict = (page) => textOf(page, '.check[data-exercise="1"] > span');
const check = (page) => button(page, 'Check exercise 1').click();
const version = (page, text) => page.locator('.pg-versions li', { hasText: text });

test('completion replaces the whole name in connect(), from anywhere in it', async () => {
  const page = await visit('playground/');
  await compiled(page);
  const options = () => expect.poll(() => page.locator('.cm-completionLabel').allInnerTexts());
  const start = `import { connect, Label, LineEdit } from 'slotkit';\nconnect(new LineEdit(), 'textChanged', new Label(), `;
  for (const [name, keys] of [
    ['setTxet', Array(6).fill('ArrowLeft')],
    ['stText', Array(3).fill('ArrowLeft')],
    ['nothing', ['F8']],
  ]) {
    await rewrite(page, `${start}'${name}');`);
    await textOf(page, '.cm-lintRange-error').toBe(`'${name}'`);
    for (const key of [...keys, 'Control+Space']) await page.keyboard.press(key);
    await options().toContain('setText');
    await options().not.toContain('AbortController');
    if (name !== 'setTxet') await options().toContain('clear');
    await page.getByRole('option', { name: /^setText\s*slot/ }).click();
    await code(page).toMatch(/Label\(\), 'setText'\);\s*$/);
  }
});

test('Check refuses a type error, and says that a file which nothing imports never runs', async () => {
  const page = await visit(LESSON, LAPTOP);
  await append(page, '');
  await button(page, 'New file').click();
  await page.keyboard.type('answer\n');
  await page.locator('.cm-content[aria-label="answer.ts"]:focus').waitFor();
  await page.keyboard.insertText("console.log('my answer');");
  await compiled(page);
  await check(page);
  await verdict(page).toContain('answer.ts never runs');
  await notices(page).toContain("import './answer.js';");

  await page.getByRole('tab', { name: 'main.ts' }).click();
  await append(page, `\nimport './answer.js';${FAHRENHEIT}export const wrong: number = 'text'`);
  await check(page);
  await verdict(page).toMatch(/does not compile.*'string'.*main\.ts:\d+/s);
  await notices(page).toBe('');
  await append(page, '.length;');
  await check(page);
  await verdict(page).toBe('Solved.');
});

test('Ctrl+S and Ctrl+K work on a Russian layout', async () => {
  const page = await visitUntyped('playground/');
  const session = await page.context().newCDPSession(page);
  const press = (key, code) =>
    session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', modifiers: 2, key, code });
  await rewrite(page, "console.log('привет');");
  await press('ы', 'KeyS');
  await printed(page).toContain('привет');
  await button(page, 'Run').focus();
  await press('л', 'KeyK');
  await page.locator('#search').waitFor();
});

test('a second Reset keeps the work of the first', async () => {
  const page = await visitUntyped(LESSON);
  for (const text of ['An hour', 'A slip']) {
    await append(page, label(text));
    await button(page, 'Reset').click();
    await code(page).not.toContain(text);
  }
  await page.reload();
  await button(page, 'My work').click();
  await version(page, 'A slip').waitFor();
  await button(version(page, 'An hour'), 'Open').click();
  await shows(page, 'An hour');
});

describe('a shared link', () => {
  test("marks nothing solved, and the lesson leads back to the learner's edits of it", async () => {
    const sender = await visitUntyped(LESSON);
    await append(sender, FAHRENHEIT);
    await button(sender, 'Share').click();
    const link = await sender.getByRole('textbox', { name: 'Link' }).inputValue();
    const page = await visit(link.slice(base.length));
    await compiled(page);
    await check(page);
    await verdict(page).toContain('The shared program solves it');
    await append(page, label('My edit'));
    await page.goto(base + LESSON);
    await running(page);
    await verdict(page).toBe('');
    await button(page, 'My work').click();
    await button(version(page, 'of a shared link'), 'Open').click();
    await shows(page, 'My edit');
  });

  test('shares no edits with another of the same length and checksum', async () => {
    const [first, second] = [131, 212].map((n) => {
      const json = JSON.stringify({ files: { 'main.ts': `void ${n};` }, entry: 'main.ts' });
      return `#code=1.${deflateSync(json).toString('base64url')}`;
    });
    expect(formerFingerprintOf(first)).toBe(formerFingerprintOf(second));
    const page = await visitUntyped(`playground/${first}`);
    await code(page).toContain('131');
    await append(page, ' // edited');
    await page.goto(`${base}playground/${second}`);
    await code(page).toMatch(/212;\s*$/);
    await page.goBack();
    await code(page).toContain('131; // edited');
  });
});

test('work, progress and links of version 0.1 open under the former names of lessons', async () => {
  const page = await visitUntyped('course/', {}, stored(fixture.renamedLessons));
  await textOf(page, '.progress').toMatch(/^2 of \d+ exercises solved/);
  await page.goto(`${base}course/08-mine-game/`);
  await page.waitForURL('**/14-mine-game/*');
  await shows(page, 'My mine game');
  await verdict(page).toBe('Solved.');
  await page.goto(`${base}playground/course/undo/`);
  await button(page, 'Undo reset').click();
  await shows(page, 'My beads');
  for (const route of ['course/painting/', 'course/painting/embed.html']) {
    await page.goto(base + route + fixture.link);
    await code(page).toContain('My edit of a link');
  }
  await page.goto(
    `${base}course/main-window/${await toHash({ files: { 'main.ts': '// sent' }, entry: 'main.ts' })}`,
  );
  await code(page).toContain('// sent');
});

describe('the file with all work', () => {
  test('carries work and progress to another browser, whose own work is kept', async () => {
    const home = await visit('course/', {}, stored(fixture.storage));
    const [file] = await Promise.all([
      home.waitForEvent('download'),
      button(home, 'Save all to a file').click(),
    ]);
    const page = await visitUntyped('course/01-first-widget/');
    await append(page, '// At school');
    await button(page, 'My work').click();
    await choose(page, 'Restore from a file', await file.path());
    await page.getByText('Restored 2 programs and 3 solved exercises').waitFor();
    await version(page, 'At school').waitFor();
    await button(page, 'Close').click();
    await shows(page, 'Kept: привет');
    await verdict(page).toBe('Solved.');
  });

  test('is refused if it is cut short, and else asks the browser to keep the storage', async () => {
    const page = await visit('course/', {}, (context) =>
      context.addInitScript(
        () => (Object(navigator.storage).persist = async () => (globalThis.asked = true)),
      ),
    );
    const buffer = readFileSync(BACKUP).subarray(0, 200);
    await choose(page, 'Restore from a file', { name: 'cut.json', mimeType: 'text/plain', buffer });
    await page.getByText('cut.json cannot be restored. It is cut short').waitFor();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await choose(page, 'Restore from a file', BACKUP);
    await textOf(page, '.progress').toMatch(/^2 of \d+ exercises solved/);
    expect(await page.evaluate(() => globalThis.asked)).toBe(true);
    await page.goto(base + LESSON);
    await running(page);
    expect(await page.evaluate(() => globalThis.asked)).toBeUndefined();
    await append(page, '// An edit');
    expect(await page.evaluate(() => globalThis.asked)).toBe(true);
  });
});
