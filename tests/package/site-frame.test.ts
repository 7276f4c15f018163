// Programs in the frame where the site shows them.
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toHash } from '../../docs/site/playground/work/link.js';
import { firefoxPage } from '../support/firefox.js';
import { base, CLIPBOARD, isInSight, LAPTOP, pasted, PHONE, visit } from './built-site.js';
import { button, code, LESSON, printed, program, running, runText } from './playground.js';
import { shows, textOf, visitUntyped } from './playground.js';

const linkTo = (text) => toHash({ files: { 'main.ts': text }, entry: 'main.ts' });
const menuItem = (page, name) => program(page).getByRole('menuitem', { name });

async function example(name, options = LAPTOP) {
  const page = await visit(`examples/${name}/`, options);
  await running(page);
  return page;
}

/** A second server on this machine, which notes every request that reaches it. */
async function otherSite() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, requests };
}

/** A program that asks for `url` in each way that leaves it running. */
const fetching = (url) => `const url = '${url}';
const add = (tag: string, properties: object) =>
  document.body.appendChild(Object.assign(document.createElement(tag), properties));
for (const ask of [
  () => fetch(url + 'fetch'),
  () => import(url + 'import'),
  () => navigator.sendBeacon(url + 'beacon'),
  () => new WebSocket(url.replace('http', 'ws')),
  () => new EventSource(url + 'events'),
  () => new Worker(URL.createObjectURL(new Blob(['fetch("' + url + 'worker").catch(() => 0)']))),
  () => new FontFace('a', 'url(' + url + 'font)').load(),
  () => open(url + 'window'),
  () => (top!.location.href = url + 'top'),
  () => add('style', { textContent: '@import "' + url + 'style";' }),
  ...['img', 'script', 'iframe', 'audio', 'embed'].map((tag) => () => add(tag, { src: url + tag })),
  ...['stylesheet', 'prefetch', 'modulepreload'].map((rel) => () => add('link', { rel, href: url + rel })),
]) {
  try { await ask(); } catch {}
}
setTimeout(() => console.log('asked'), 300);`;

const OWN_PICTURE = `import { Pixmap } from 'slotkit';
const address = URL.createObjectURL(await new Pixmap(7, 7).toBlob());
console.log('loaded', (await Pixmap.load(address)).width);`;

const leaving = (url) => [
  `location.href = '${url}location';`,
  `document.body.appendChild(Object.assign(document.createElement('form'), { action: '${url}form' })).submit();`,
  `document.head.innerHTML = '<meta http-equiv="refresh" content="0; url=${url}refresh">';`,
  `Object.assign(document.createElement('a'), { href: '${url}download', download: 'a' }).click();`,
];

describe('the sandbox', () => {
  test('lets no request out, and stops a program that goes to another page', async () => {
    const { url, requests } = await otherSite();
    // Not `visit()`, which takes a request that the browser has blocked for one that was sent.
    const page = await (await visit('icon.svg')).context().browser().newPage();
    onTestFinished(() => page.close());
    await page.route('**/types.json', () => undefined);
    await page.goto(`${base}playground/`);
    await runText(page, fetching(url));
    await printed(page).toContain('asked');
    await runText(page, OWN_PICTURE);
    await printed(page).toContain('loaded 7');
    for (const text of leaving(url)) {
      await runText(page, `console.log('leaving');\nsetTimeout(() => {\n${text}\n}, 300);`);
      await printed(page).toContain('leaving');
      await printed(page).toContain('tried to load another page');
    }
    expect(requests).toEqual([]);
    await page.goto(`${url}by-the-user`);
    expect(requests).toContain('/by-the-user');
  });

  test.each(['playground/', `${LESSON}embed.html`])(
    'of %s runs a link only after a click',
    async (route) => {
      const page = await visitUntyped(route + (await linkTo("console.log('first');")));
      await textOf(page, '#pg-stage').toContain('came in a link');
      expect(page.frames()).toHaveLength(1);
      await button(page, 'Run it').click();
      await printed(page).toContain('first');
      await page.goto(base + route + (await linkTo("console.log('second');")));
      await code(page).toContain('second');
      await textOf(page, '#pg-stage').toContain('came in a link');
      expect(page.frames()).toHaveLength(1);
    },
  );
});

test('in Firefox a lesson runs and is checked, its loop is stopped, and no request gets out', async ({
  skip,
}) => {
  const { page } = await firefoxPage(skip);
  const { url, requests } = await otherSite();
  const text = (selector) =>
    expect.poll(() => page.$eval(selector, (node) => node.textContent), { timeout: 90_000 });
  async function run(source) {
    const hash = await linkTo(source);
    await page.evaluate((hash) => void (location.hash = hash), hash);
    await text('#pg-stage').toContain('came in a link');
    await page.click('#pg-run');
  }
  await page.setViewport(LAPTOP.viewport);
  await page.goto(base + LESSON);
  await page.waitForSelector('#pg-stage[data-state=running]');
  await page.click('.check button');
  await text('.check span').toContain('Fahrenheit');
  await run("type A = 1;\nconsole.log('here');\nsetTimeout(() => {\n  for (;;);\n});");
  await text('#pg-console').toMatch(/heremain\.ts:2.*endless loop.*main\.ts:4/);
  for (const leave of leaving(url)) {
    await run(`${fetching(url)}\n${leave}`);
    await text('#pg-console').toMatch(/asked|another page/);
  }
  expect(requests).toEqual([]);
});

describe('the text editor', () => {
  test('asks before Run, a link of the site or a reload drops its text', async () => {
    const page = await example('text-editor');
    const field = program(page).getByRole('textbox', { name: 'Text', exact: true });
    await field.click();
    await page.keyboard.type('A letter');
    const asked = [];
    page.on('dialog', (dialog) => dialog.dismiss().then(() => asked.push(dialog.type())));
    await page.getByRole('link', { name: 'Course', exact: true }).click({ noWaitAfter: true });
    await expect.poll(() => asked).toHaveLength(1);
    await page.evaluate(() => location.reload());
    await expect.poll(() => asked).toEqual(['beforeunload', 'beforeunload']);
    await button(page, 'Run').click();
    await button(page, 'Cancel').press('Enter');
    expect(await field.inputValue()).toBe('A letter');
    await button(page, 'Run').press('Enter');
    await button(page, 'Discard').press('Enter');
    await expect.poll(() => field.inputValue()).toBe('');
    await page.reload();
    expect(asked).toHaveLength(2);
  });

  test('pastes by Ctrl+V at once, and by its menu once the page has asked', async () => {
    const page = await example('text-editor', { ...LAPTOP, ...CLIPBOARD });
    const field = program(page).getByRole('textbox', { name: 'Text', exact: true });
    const value = () => expect.poll(() => field.inputValue());
    await page.evaluate(() => navigator.clipboard.writeText('ab'));
    await field.click();
    await page.keyboard.press('Control+v');
    await value().toBe('ab');
    for (const [answer, text] of [
      ['Allow once', 'abab'],
      ['Dismiss', 'abab'],
      ['Allow once', 'ababab'],
    ]) {
      await menuItem(page, 'Edit').click();
      await menuItem(page, 'Paste').click();
      await button(page, answer).click();
      await value().toBe(text);
    }
  });

  test('closes a menu on Escape, and offers Run once it has quit', async () => {
    const page = await example('text-editor');
    await menuItem(page, 'File').click();
    await menuItem(page, 'Quit').waitFor();
    await page.keyboard.press('Escape');
    await menuItem(page, 'Quit').waitFor({ state: 'hidden' });
    await menuItem(page, 'File').click();
    await menuItem(page, 'Quit').click();
    await textOf(page, '#pg-stage').toContain('Run starts it again');
    await button(page, 'Run it').click();
    await menuItem(page, 'File').waitFor();
    await textOf(page, '#pg-stage').toBe('');
  });
});

test('a click on a key of the calculator gives it the keyboard', async () => {
  const page = await example('calculator');
  await button(program(page), '1').click();
  await page.keyboard.type('8/2=');
  await textOf(program(page), 'body [role=status]').toBe('9');
  expect(await page.locator('#search').isVisible()).toBe(false);
});

test('show() opens windows that fit, and no window or dialog takes the focus from the editor', async () => {
  const page = await visitUntyped('playground/', LAPTOP);
  const imports =
    "import { InputDialog, LineEdit, PushButton, VBoxLayout, Widget } from 'slotkit';";
  async function expectEditorToKeepFocus() {
    await running(page);
    await page.keyboard.type('// typed');
    await code(page).toContain('// typed');
  }
  await runText(
    page,
    `${imports}
for (const title of ['First', 'Second']) {
  const top = new Widget();
  const layout = new VBoxLayout(top);
  const field = new LineEdit(title);
  layout.addWidget(field);
  layout.addWidget(new PushButton(title));
  top.setWindowTitle(title);
  top.show();
  field.focus();
  field.selectAll();
}`,
  );
  await button(program(page), 'Second').waitFor();
  await expectEditorToKeepFocus();
  const floating = program(page).getByRole('dialog', { name: 'Second' });
  expect(await isInSight(floating)).toBe(true);
  await button(floating, 'Second').click();
  await button(floating, 'Close').click();
  await button(program(page), 'First').click();

  await runText(
    page,
    `${imports}\nconsole.log(await InputDialog.getText(null, 'Name', 'Yours:', 'Normal', 'Ada'));`,
  );
  await shows(page, 'Yours:');
  await expectEditorToKeepFocus();
  await button(program(page), 'OK').click();
  await printed(page).toContain('Ada');

  await runText(
    page,
    `${imports}\nconst top = new Widget();\ntop.objectName = 'bare';\ntop.show();\nsetTimeout(() => console.log(top.height));`,
  );
  await printed(page).toContain('480');
});

describe('the inspector', () => {
  test('is off on a phone, and squeezes no table when it is on', async () => {
    const page = await example('cells', PHONE);
    const height = async () => (await program(page).getByRole('grid').boundingBox()).height;
    const alone = await height();
    expect(await program(page).locator('signal-inspector').count()).toBe(0);
    await button(page, 'Inspector').click();
    await program(page).getByRole('tab', { name: 'Diagram' }).waitFor();
    expect(await height()).toBe(alone);
    expect(alone).toBeGreaterThan(200);
  });

  test("shows all of lesson 2's solved diagram on a laptop, under the bar, and copies it", async () => {
    const page = await visit(LESSON, { ...LAPTOP, ...CLIPBOARD });
    await page.getByText('Solution 1').click();
    await page.locator('details[open]').getByRole('link', { name: 'Run' }).click();
    await shows(page, '70 °F');
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const header = await page.locator('.site-header').boundingBox();
    expect((await button(page, 'Run').boundingBox()).y).toBeGreaterThan(header.y + header.height);
    await page.locator('#pg-notices').getByRole('button', { name: 'Dismiss' }).click();
    const diagram = program(page).locator('.sk-inspector-diagram');
    await diagram.getByText('Label').waitFor();
    await expect
      .poll(() => diagram.evaluate((node) => node.scrollHeight - node.clientHeight))
      .toBe(0);

    await button(program(page), 'Export').click();
    await button(program(page), 'Copy').click();
    await shows(page, 'Copied');
    await button(page, 'Share').focus();
    expect(await pasted(page)).toContain('targetChanged');
  });

  test("lists none of the toolkit's own wires in the gallery", async () => {
    const page = await example('gallery');
    const diagram = program(page).locator('.sk-inspector-diagram');
    await diagram.getByText('triggered').first().waitFor();
    expect(await diagram.innerText()).not.toMatch(/rowsInserted|modelReset|layoutChanged/);
    expect((await diagram.boundingBox()).height).toBeGreaterThan(200);
  });
});
