import { beforeEach, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { useViewport } from '../../support/input.js';
import { choose, dialog } from './features/support.js';
import { find, mount } from './game.js';

// Russian has the longer words.
beforeEach(() => useViewport(320, 640));

test('the buttons of the records stay inside their dialog', async () => {
  const game = await mount('lang="ru"');
  await choose(game, 'Рекорды');
  await expect.poll(() => dialog(game)?.textContent).toContain('Экспорт');
  expect(dialog(game).scrollWidth).toBe(dialog(game).clientWidth);
});

test('the names in the Custom dialog are not broken across lines', async () => {
  const game = await mount('lang="ru"');
  await userEvent.selectOptions(find(game, 'select'), find(game, 'option:last-child'));
  await expect.poll(() => dialog(game)).toBeTruthy();
  const names = [...dialog(game).querySelectorAll('.sk-label:has(label)')];
  const lines = names.map((name) => {
    const text = new Range();
    text.selectNode(document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode());
    return text.getClientRects().length;
  });
  expect(lines).toEqual([1, 1, 1]);
});

test.each(['en', 'ru'])('the toolbar keeps its close button on one row in %s', async (lang) => {
  const game = await mount(`lang="${lang}" closable style="margin: 8px"`);
  const buttons = [...find(game, '[part=toolbar]').querySelectorAll('button')];
  const tops = buttons.map((button) => button.getBoundingClientRect().top);
  expect(tops).toEqual(Array(5).fill(tops[0]));
});
