import * as slotkit from 'slotkit';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, emulateMedia, keyboard, mouse, useViewport } from '../../support/input.js';
import { all, choose, click, fill, run, the } from './support.js';

const NAMES = Object.keys(import.meta.glob('../../../docs/examples/*/main.ts')).map((path) =>
  path.split('/').at(-2),
);
const overflowOf = (element) => element.scrollWidth - element.clientWidth;

test.each(NAMES)('%s is clean under axe, and fits 360 px', async (name) => {
  await useViewport(360, 640);
  const top = await run(name);
  top.style.maxWidth = '100%';
  expect(await axeViolations(top)).toEqual([]);
  expect(overflowOf(top)).toBe(0);
});

test.each([
  ['light', {}, 'ltr'],
  ['dark', { colorScheme: 'dark' }, 'ltr'],
  ['forced colours, right to left', { forcedColors: 'active' }, 'rtl'],
])(
  'every tab of the gallery is clean and fits a phone: %s',
  { timeout: 90_000 },
  async (_, media, dir) => {
    await useViewport(360, 640);
    await emulateMedia(media);
    onTestFinished(() => emulateMedia({ colorScheme: 'light', forcedColors: 'none' }));
    const main = await run('gallery');
    main.dir = dir;
    main.style.colorScheme = 'light dark';
    const tabs = main.querySelector('.sk-tab-widget');
    for (const tab of all('tab')) {
      await mouse.click(tab);
      expect(await axeViolations(main)).toEqual([]);
      expect([tabs.currentWidget, tabs.currentWidget.parentWidget].map(overflowOf)).toEqual([0, 0]);
      expect(tabs.getBoundingClientRect().bottom).toBeLessThan(640);
    }
  },
);

test('the gallery has every widget class, and reports what they emit', async () => {
  const main = await run('gallery');
  const seen = new Set(main.querySelectorAll('*')).add(main);
  const said = () => main.statusBar.currentMessage;
  await click('Sugar', 'checkbox');
  expect(said()).toBe('Sugar: yes');
  await click('Inputs', 'tab');
  await fill('Year:', '20x01');
  expect(said()).toBe('Year: 2001');
  for (const [item, answer] of [
    ['Message…', 'Yes'],
    ['Number…', '2'],
    ['Your own…', ''],
  ]) {
    await choose('Dialogs', item);
    for (const element of main.querySelectorAll('*')) seen.add(element);
    await keyboard.press('Enter');
    expect(said()).toBe(`Answer: ${answer}`);
  }
  await click('Pictures', 'tab');
  await click('Colour…');
  for (const element of main.querySelectorAll('*')) seen.add(element);
  await keyboard.press('Enter');
  expect(said()).toBe('Colour: #2f80d0');
  await click('Inputs', 'tab');
  await keyboard.press('Control+d');
  expect(the('textbox', 'Year:').disabled).toBe(true);

  const missing = Object.entries(slotkit)
    .filter(([, Class]) => Class.prototype instanceof slotkit.Widget)
    .filter(([, Class]) => ![...seen].some((element) => element instanceof Class));
  expect(missing.map(([name]) => name)).toEqual(['DropInWidget']);
});
