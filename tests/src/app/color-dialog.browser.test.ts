import { ColorDialog, Widget } from 'slotkit';
import { expect, test } from 'vitest';
import { axeViolations, keyboard, nextFrame } from '../../support/input.js';
import { mount } from '../widgets.js';

async function opened(initial, lang = 'en') {
  const parent = mount(Object.assign(new Widget(), { lang }));
  const answer = ColorDialog.getColor(initial, parent);
  await nextFrame();
  return { answer, parent, dialog: parent.querySelector('dialog') };
}

async function typeCode(dialog, text) {
  dialog.querySelector('.sk-line-edit input').select();
  await keyboard.type(text);
  await keyboard.press('Enter');
}

test('Enter gives the first colour as #rrggbb, and nothing is left behind', async () => {
  const { answer, parent, dialog } = await opened('rgb(0 128 128 / 50%)');
  expect(await axeViolations(dialog)).toEqual([]);
  await keyboard.press('Enter');
  expect([await answer, parent.childObjects]).toEqual(['#008080', []]);
});

test("arrow keys go along the swatches, which are named in the page's language", async () => {
  const { answer, dialog } = await opened('#808080', 'ru');
  await keyboard.press('ArrowRight');
  expect(document.activeElement.ariaLabel).toBe('красный');
  expect(dialog.querySelector('[type=color]').value).toBe('#dc2626');
  await keyboard.press('Enter');
  expect(await answer).toBe('#dc2626');
});

test('Escape gives null', async () => {
  const { answer } = await opened('red');
  await keyboard.press('Escape');
  expect(await answer).toBe(null);
});

test('text that is no colour keeps the dialog open, and a code needs no #', async () => {
  const { answer, dialog } = await opened('red');
  await typeCode(dialog, 'inherit');
  expect([dialog.open, document.activeElement.validationMessage]).toEqual([
    true,
    'Type a colour, such as #008080 or teal.',
  ]);
  await typeCode(dialog, '0066CC');
  expect(await answer).toBe('#0066cc');
});

test("the browser's picker sets the colour", async () => {
  const { answer, dialog } = await opened('red');
  // The picker is outside the page, where no test reaches.
  const well = Object.assign(dialog.querySelector('[type=color]'), { value: '#123456' });
  well.dispatchEvent(new Event('input'));
  await keyboard.press('Enter');
  expect(await answer).toBe('#123456');
});

test('a first colour that is none rejects', async () => {
  await expect(ColorDialog.getColor('darkYellow')).rejects.toThrow('"darkYellow" is no colour');
});
