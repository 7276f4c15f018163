// Checks what `npm start` serves.
import { execSync, spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { fromRoot } from '../../.build/sources.js';

const isWindows = process.platform === 'win32';
let browser, npm, address;

beforeAll(async () => {
  // In a process group of its own, so that the server ends together with npm.
  npm = spawn('npm start', { cwd: fromRoot(), shell: true, detached: !isWindows });
  address = await new Promise((resolve, reject) => {
    let output = '';
    npm.stderr.on('data', (data) => (output += data));
    npm.stdout.on('data', (data) => {
      output += data;
      const printed = /http:\/\/localhost:\d+\//.exec(stripVTControlCharacters(output));
      if (printed) resolve(printed[0]);
    });
    npm.on('exit', () => reject(new Error(`npm start ended without an address:\n${output}`)));
  });
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  if (npm.exitCode !== null) return;
  if (isWindows) execSync(`taskkill /pid ${npm.pid} /t /f`);
  else process.kill(-npm.pid);
});

async function visit(route) {
  const page = await browser.newPage();
  await page.goto(address + route);
  return page;
}

const status = (page) => expect.poll(() => page.locator('#game').evaluate((game) => game.status));

test('the printed address serves the mine game, focused and ready to play', async () => {
  const page = await visit('');
  await page.keyboard.press('2');
  await page.locator('[data-row="12"][data-col="12"]').click();
  await status(page).toBe('playing');
});

test('the brick breaker finds its levels', async () => {
  await status(await visit('comet-quarry/')).toBe('ready');
});

test('a lesson runs', async () => {
  const program = (await visit('course/04-ownership/'))
    .frameLocator('.program')
    .locator('[data-sk-window]');
  await program.getByRole('button', { name: 'Packed' }).first().click();
  await expect.poll(() => program.innerText()).toContain('1 to pack');
});

test('the playground checks types, and runs an edit', async () => {
  const page = await visit('playground/');
  await page.getByText('No type errors').waitFor({ timeout: 150_000 });
  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.insertText("echo.setText('Edited');");
  await page.keyboard.press('Control+Enter');
  await page.frameLocator('.program').getByText('Edited').waitFor();
});

test.each([
  ['course', 'The course'],
  ['embed/', 'Put a game on your page'],
  ['manual/', 'Slotkit'],
  ['api/slotkit/classes/Signal.html', 'Signal'],
])('/%s is headed "%s"', async (route, heading) => {
  const html = await (await fetch(address + route)).text();
  expect(/<h1[^>]*>(.*)<\/h1>/.exec(html)?.[1]).toContain(heading);
});

test('style sheets come with their prefixes, and keep their colours', async () => {
  const sheet = await (await fetch(`${address}widgets/mine-sweeper/view/cell.css?inline`)).text();
  expect(sheet).toContain('-webkit-user-select');
  expect(sheet).not.toContain('--lightningcss');
});

test('an address that has no page is not found', async () => {
  expect((await fetch(`${address}manual/nothing.html`)).status).toBe(404);
});
