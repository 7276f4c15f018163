// The gallery has every widget class, so this is each one's run in Firefox.
import { expect, test } from 'vitest';
import { bundle } from '../../support/bundle.js';
import { firefoxPage } from '../../support/firefox.js';

/** Runs in the page. Gives the middle of the innermost element in sight with this text or selector. */
function middleOf(what) {
  const isSelector = /^[.[]/.test(what);
  const found = [...document.querySelectorAll(isSelector ? what : 'body *')].findLast(
    (one) =>
      (isSelector || one.textContent === what) && one.checkVisibility({ visibilityProperty: true }),
  );
  if (!found) throw new Error(`${what} is not in sight.`);
  const { x, y, width, height } = found.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

test('the gallery works in Firefox', { timeout: 300_000 }, async ({ skip }) => {
  const { page, errors } = await firefoxPage(skip);
  const { keyboard, mouse } = page;
  const read = (expression) => expect.poll(() => page.evaluate(expression), { timeout: 20_000 });
  const widget = (name) => `document.querySelector('.sk-${name}')`;
  const said = () => read(`${widget('status-bar')}.currentMessage`);
  const click = async (...all) => {
    for (const what of all) await mouse.click(...(await page.evaluate(middleOf, what)));
  };
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await page.setContent('<!doctype html><html lang="en"><body>');
  await page.addScriptTag({
    content: await bundle('docs/examples/gallery/main.ts', { format: 'iife' }),
  });

  for (const [clicks, keys, message] of [
    [['Push'], [], 'Pushed'],
    [['Toggle'], [], 'Toggle: off'],
    [['Tool', 'Saw'], [], 'Saw'],
    [['Sugar'], [], 'Sugar: yes'],
    [['Small'], ['ArrowDown'], 'Size 1'],
    [['Extras', 'Lemon'], [], 'Size 1'],
    [['Inputs', 'Line:'], ['h', 'i'], 'Line: hi'],
    [['Year:'], ['End', 'Backspace', 'x', '9'], 'Year: 1999'],
    [[], ['Tab', 'ArrowUp'], 'Count: 4'],
    [[], ['Tab', 'ArrowDown'], 'Weight: 1.25'],
    [[], ['Tab', 'ArrowDown'], 'Pear'],
    [[], ['Tab', 'x'], 'x'],
    [[], ['Tab', 'Enter'], 'Lines: 3'],
    [['Views', 'Europa'], ['ArrowDown'], 'Titan'],
    [['Planet', 'Gas'], ['x', 'Enter'], 'x'],
    [['Dialogs', 'Message…', 'No'], [], 'Answer: No'],
    [['Dialogs', 'Number…'], ['ArrowUp', 'Enter'], 'Answer: 3'],
    [[], ['F10', 'ArrowRight', 'ArrowDown', 'y', 'a', 'Enter'], 'Answer: a'],
    [['Dialogs', 'Your own…'], ['Escape'], 'Answer: none'],
  ]) {
    await click(...clicks);
    await press(...keys);
    await said().toBe(message);
  }
  await read(`${widget('table-widget')}.item(0, 0).text`).toBe('Neptune');
  await click('[aria-label="Stars"] [aria-posinset="1"]');
  await press('F2', 'A', 'Enter');
  await read(`document.querySelector('[aria-label="Stars by name"]').innerText`).toMatch(
    /^1\s+A\s/,
  );

  await click('Displays', 'Slider:');
  await press('End', 'PageDown');
  await read(`[${widget('progress-bar')}.text, ${widget('lcd-number')}.value]`).toEqual([
    '90%',
    90,
  ]);
  const ring = `${widget('gauge')}.querySelector('canvas').getContext('2d').getImageData(10, 55, 1, 1)`;
  await read(`${ring}.data.join()`).toBe('37,99,201,255');

  await click('Containers', 'Next card', 'Second card', 'Line 2');
  await press('End');
  await read(`${widget('scroll-area')}.scrollTop`).toBeGreaterThan(100);
  await mouse.move(...(await page.evaluate(middleOf, '.sk-splitter > [role=separator]')));
  await mouse.down();
  await mouse.move(200, 300, { steps: 3 });
  await mouse.up();
  await said().toMatch(/^Panes: 1[6-9]\d and/);

  await click('Text size', '14 pt', 'Disable all');
  await read(`${widget('main-window')}.style.fontSize`).toBe('14pt');
  await read(`${widget('tab-widget')}.isEnabled`).toBe(false);
  expect(errors).toEqual([]);
});
