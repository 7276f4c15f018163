// Uses the playground of the built site as a learner and a teacher do.
import { execSync, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { blank, examples, lessons } from '../../docs/site/generator/programs.js';
import { toHash } from '../../docs/site/playground/work/link.js';
import fixture from '../docs/fixtures/playground-v1.json';
import { axeViolations } from './axe.js';
import { base, host, visit } from './built-site.js';
import { append, button, code, compiled, label, LESSON, notices, printed } from './playground.js';
import { program, running, shows, stored, textOf } from './playground.js';

async function runOwn(files) {
  const page = await visit(`playground/${await toHash({ files, entry: 'main.ts' })}`);
  await compiled(page);
  await button(page, 'Run').click();
  return page;
}

test.each([blank(), ...lessons(), ...examples()])(
  '$id runs with no error, and with neither the editor nor the compiler',
  async ({ id }) => {
    const block = (context) =>
      context.route(/assets\/(editor|worker)-|types\.json/, (route) => route.abort());
    const page = await visit(`${id}/`, {}, block);
    await running(page);
    await program(page).locator('body > :visible').first().waitFor();
    expect(await page.locator('#pg-listing').innerText()).toContain('import');
    expect(await page.locator('#pg-console .pg-error').allInnerTexts()).toEqual([]);
  },
);

describe('the editor', () => {
  test('loads on first use, and knows the signals, slots and comments of the package', async () => {
    const requests = [];
    const page = await visit(LESSON, {}, (context) =>
      context.on('request', (request) => requests.push(request.url())),
    );
    await running(page);
    expect(requests.join()).not.toMatch(/editor-|worker-|types\.json/);
    await append(page, "connect(dial, 'valueChanged', display, 'dispaly');\n");
    await compiled(page);
    const main = readFileSync(fromRoot('docs/lessons/02-signals-and-slots/main.ts'), 'utf8');
    const line = main.split('\n').length;
    await textOf(page, '#pg-problems').toBe(`LcdNumber has no slot 'dispaly'.\nmain.ts:${line}`);
    await textOf(page, '.cm-lintRange-error').toBe("'dispaly'");

    const options = () => expect.poll(() => page.locator('.cm-completionLabel').allInnerTexts());
    await page.keyboard.type("connect(thermostat, '");
    await options().toEqual(['targetChanged', 'destroyed']);
    await page.keyboard.type("targetChanged', night, 'set");
    await options().toContain('setMinimumWidth');
    await options().not.toContain('setText');
    await page.keyboard.type("MinimumWidth');\nnew CheckB");
    await page.getByRole('option', { name: /^CheckBox/ }).click();
    await page.keyboard.press('Control+Home');
    await code(page).toContain("Widget, CheckBox } from 'slotkit'");

    await page.locator('.cm-line').getByText('connect').nth(1).hover();
    await textOf(page, '.cm-tooltip-hover').toContain('Connects a signal');
    await page.mouse.move(0, 0);
    await page.getByRole('tab', { name: 'main.cpp' }).click();
    await code(page).toContain('QApplication');
  });

  test('works by keyboard, lets the keyboard go, and passes axe', async () => {
    const page = await visit('playground/');
    await compiled(page);
    const focused = () =>
      expect.poll(() =>
        page.evaluate(() => document.activeElement.id || document.activeElement.role),
      );
    await button(page, 'Open a file').press('Tab');
    await focused().toBe('textbox');
    await page.keyboard.press('Tab');
    await focused().toBe('pg-splitter');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.insertText('setTimeout(() => console.log(6 * 7), 500);');
    await page.keyboard.press('Control+End');
    await page.keyboard.type('name.focus();');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Control+Enter');
    await printed(page).toContain('42');
    await focused().toBe('textbox');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    await focused().toBe('pg-splitter');

    expect(await axeViolations(page, { iframes: false })).toEqual([]);
  });

  test('takes turns with the result on a phone', async () => {
    const page = await visit(LESSON, { viewport: { width: 360, height: 740 }, hasTouch: true });
    await button(page, 'Code').tap();
    await append(page, label('On a phone'));
    await button(page, 'Run').tap();
    await program(page).getByRole('button', { name: 'On a phone' }).tap({ timeout: 90_000 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('makes, opens and removes files, and undoes a removal', async () => {
    const page = await visit('playground/');
    await append(page, "\nimport './extra.js';\nimport './my-file.js';");
    await button(page, 'New file').click();
    await page.keyboard.type('extra\n');
    await page.locator('.cm-content[aria-label="extra.ts"]:focus').waitFor();
    await page.keyboard.insertText("console.log('made');");
    async function open(name, text) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button(page, 'Open a file').click(),
      ]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    }
    await open('photo.png', '');
    await notices(page).toContain('and not photo.png');
    await compiled(page);
    await open('my file.TS', "\uFEFF// Saved on Windows\r\nconsole.log('opened');\r\n");
    await printed(page).toMatch(/made.*opened\s+my-file\.ts:2/s);
    await button(page, 'Remove this file').click();
    await button(page, 'Run').click();
    await printed(page).toContain('There is no file my-file.ts');
    await button(page, 'Undo').click();
    await printed(page).toContain('opened');
    const dataTransfer = await page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File(["console.log('dropped');"], 'extra.ts'));
      return dragged;
    });
    await page.locator('#pg-editor').dispatchEvent('dragover', { dataTransfer });
    await page.getByText(/^Drop a /).dispatchEvent('drop', { dataTransfer });
    await printed(page).toContain('dropped');
  });
});

describe('a run', () => {
  test("shows the console and a slot's error at the learner's own lines", async () => {
    const page = await runOwn({
      'main.ts': `import { connect, PushButton } from 'slotkit';
import { fail } from './fail.js';
interface Erased {
  a: number;
}
const go = new PushButton('Go');
console.log('made', go, { a: [1] } satisfies object);
connect(go, 'clicked', go, fail);
document.body.append(go);
await Promise.resolve();
void Promise.reject(new RangeError('late'));`,
      'fail.ts': `type Erased = 1;\n\nexport function fail(): void {\n  throw new Error('<b>no</b>');\n}`,
    });
    await printed(page).toMatch(
      /made PushButton \{ a: \[1\] \}\s+main\.ts:7\s+RangeError: late\s+main\.ts:11/,
    );
    await program(page).getByRole('button', { name: 'Go', exact: true }).click();
    await printed(page).toMatch(/Error: <b>no<\/b>\s+fail\.ts:4/);
    await button(page, 'fail.ts:4').click();
    await textOf(page, '.cm-activeLine').toContain('throw new Error');
  });

  test('names the line of each kind of failure, and stops each kind of endless loop', async () => {
    const page = await runOwn({ 'main.ts': '' });
    for (const [text, message] of [
      ['let a = 1;\nlet b = (;', /Expression expected.*main\.ts:2/s],
      ['type A = 1;\nconst a = 1;\nconst a = 2;', /already been declared.*main\.ts:3/s],
      ["void 1;\nimport { Labl } from 'slotkit';\nnew Labl();", /Labl.*main\.ts:2/s],
      ["import 'left-pad';", /'left-pad' cannot be imported.*slotkit\/testing.*main\.ts:1/s],
      ["void 1;\nvoid 2;\nsetTimeout(() => { throw 'text'; });", /text.*main\.ts:3/s],
      [
        'void 1;\nwhile (true) {\n  try {\n    for (let i = 0; i < 9; i++);\n  } catch {}\n}',
        /endless loop.*main\.ts:2/s,
      ],
      ["for (;;) console.log('again');", /again.*left out.*endless loop/s],
      ['const f = async () => { await 0; f(); };\nf();', /endless loop.*main\.ts:1/s],
      ["/(a+)+$/.test('a'.repeat(60) + 'b');", /did not answer/],
      [
        "import * as game from 'slotkit/mine-sweeper';\nimport { threeBV } from 'slotkit/mine-sweeper/engine';\nconsole.log(typeof game.Board, threeBV(['*.']));",
        /^function 1/,
      ],
    ]) {
      await page.locator('.cm-content').press('Control+a');
      await page.keyboard.insertText(text);
      await button(page, 'Run').click();
      await expect
        .poll(() => page.locator('#pg-console').innerText(), { timeout: 30_000 })
        .toMatch(message);
      await code(page).toContain(text.split('\n').at(-1));
    }
  });

  test("keeps a link's code from the site's storage and pages", async () => {
    const page = await runOwn({
      'main.ts': `for (const reach of [() => localStorage, () => parent.localStorage, () => parent.document]) {
        try { reach(); console.log('reached'); } catch (error) { console.log((error as Error).name); }
      }
      console.log('origin', origin);`,
    });
    await printed(page).toMatch(/SecurityError.*origin null/s);
    await printed(page).not.toContain('reached');
  });
});

describe('stored work', () => {
  test('survives a reload, and so does the way back from Reset', async () => {
    const page = await visit(LESSON);
    await append(page, label('Mine'));
    await page.reload();
    await compiled(page);
    await shows(page, 'Mine');
    await button(page, 'Reset').dblclick();
    await code(page).not.toContain('Mine');
    await page.reload();
    await button(page, 'Undo reset').click();
    await shows(page, 'Mine');
  });

  test('of version 1 opens, with its progress and its links', async () => {
    const page = await visit('course/', {}, stored(fixture.storage));
    await textOf(page, '.progress').toMatch(/3 of \d+ exercises solved\s+Go on: 2\. Signals/);
    await page.goto(`${base}course/01-first-widget/${fixture.link}`);
    await button(page, 'Run it').click();
    await shows(page, 'Shared: привет');
    await append(page, '// An edit of the shared program');
    await page.reload();
    await code(page).toContain('An edit of the shared program');
    await button(page, 'Back to mine').click();
    await shows(page, 'Kept: привет');
    await page.goto(`${base}course/03-layouts/`);
    await button(page, 'Undo reset').click();
    await shows(page, 'Before the reset');
  });

  test('is followed by a second tab', async () => {
    const first = await visit(LESSON);
    const second = await first.context().newPage();
    await second.goto(base + LESSON);
    await append(first, '// first');
    await code(second).toContain('// first');
    await append(second, ' and second');
    await code(first).toContain('// first and second');
  });

  test('says so while the storage is full, and catches up', async () => {
    const page = await visit(LESSON);
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await append(page, '// one');
    await notices(page).toMatch(/not being kept.*full/);
    await page.evaluate(() => localStorage.removeItem('filler0'));
    await page.keyboard.insertText(' two');
    await notices(page).toBe('');
    await page.reload();
    await append(page, '');
    await code(page).toContain('// one two');
  });

  test.each([
    ['{"version":1,"value":7}', 'damaged'],
    ['{"version":2,"value":{}}', 'newer version'],
  ])('that reads %s is reported and kept', async (text, why) => {
    const page = await visit(
      LESSON,
      {},
      stored({ 'slotkit-playground/work/course/02-signals-and-slots': text }),
    );
    await notices(page).toContain(why);
    await append(page, '// typed');
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
});

test('a broken link gets a message, and the lesson runs', async () => {
  const page = await visit(LESSON + fixture.link.slice(0, -9));
  await notices(page).toContain('broken or cut short');
  await shows(page, 'Night');
});

test("Share gives a link, and an iframe for a teacher's own page", async () => {
  const page = await visit(LESSON);
  await append(page, label('From the teacher'));
  await button(page, 'Share').click();
  const [link, iframe] = await Promise.all(
    ['Link', 'For your own page or slides'].map((name) =>
      page.getByRole('textbox', { name }).inputValue(),
    ),
  );
  const pupil = await visit(link.slice(base.length));
  await button(pupil, 'Run it').click();
  await shows(pupil, 'From the teacher');
  writeFileSync(join(host, 'slides.html'), iframe);
  await pupil.goto(pathToFileURL(join(host, 'slides.html')).href);
  await button(pupil.frameLocator('iframe'), 'Run it').click();
  await shows(pupil.frameLocator('iframe'), 'From the teacher');
});

test('Check says what is still wrong, and the course page counts what is solved', async () => {
  const page = await visit('course/03-layouts/');
  const verdict = () => textOf(page, '.check[data-exercise="2"] span');
  await button(page, 'Check exercise 2').click();
  await verdict().toBe('There is no Sea button yet.');
  // Not the printed solution.
  await append(
    page,
    `const row = new GridLayout();
['Sea', 'Air'].forEach((text, i) => {
  row.addWidget(new PushButton(text), 0, i);
  row.setColumnStretch(i, i + 1);
});
layout.addLayout(row);`,
  );
  await compiled(page);
  await button(page, 'Check exercise 2').click();
  await verdict().toBe('Solved.');
  await page.goto(`${base}course/`);
  await textOf(page, '.progress').toMatch(/^1 of \d+ exercises solved/);
  await textOf(page, 'td:has-text("Layouts") .score').toBe('1/2');
});

test('Download gives a project that runs with npm install and npm start', async () => {
  const page = await visit(LESSON);
  await append(page, label('Downloaded'));
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await zip.path())))) {
    if (path.endsWith('/')) continue;
    mkdirSync(dirname(join(host, path)), { recursive: true });
    writeFileSync(join(host, path), bytes);
  }
  const cwd = join(host, 'slotkit-02-signals-and-slots');
  execSync('npm install --prefer-offline --no-audit --no-fund && npm run check', { cwd });

  const isWindows = process.platform === 'win32';
  const npm = spawn('npm start', { cwd, shell: true, detached: !isWindows });
  onTestFinished(
    () => void (isWindows ? execSync(`taskkill /pid ${npm.pid} /t /f`) : process.kill(-npm.pid)),
  );
  let output = '';
  npm.stdout.on('data', (data) => (output += stripVTControlCharacters(String(data))));
  await expect.poll(() => output, { timeout: 60_000 }).toMatch(/localhost:\d+\//);
  const own = await page.context().browser().newPage();
  onTestFinished(() => own.close());
  await own.goto(/http:\S+/.exec(output)[0]);
  await button(own, 'Downloaded').waitFor();
  await button(own, 'Night').click();
  await own.locator('[part~=emission]', { hasText: 'targetChanged' }).first().waitFor();
});
