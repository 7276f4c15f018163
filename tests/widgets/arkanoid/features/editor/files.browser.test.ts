import { fixture } from '@open-wc/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyboard } from '../../../../support/input.js';
import { click, csv, mount, rules } from '../../support.js';
import DRAFT_V1 from './fixtures/draft-v1.json?raw';
import { draft, drop, editing, grid, mountEditor, openEditor, picture, status } from './support.js';

const KEY = 'arkanoid/editor-draft';

describe('a dropped file', () => {
  test('it opens in the editor, and not in the game behind it', async () => {
    const game = await editing(['red,blue']);
    expect(picture(game)).toBe('rb');
    await click(game, 'Close');
    expect(rules(game).level.nameEn).not.toBe('Test Pit');
  });

  test('a bad one is refused with its place, and the draft stays', async () => {
    const game = await editing(['red,blue'], { lang: 'ru' });
    drop(game, csv('red,jelly'));
    await expect
      .poll(() => status(game))
      .toContain('Строка 4, столбец 2: неизвестный блок «jelly»');
    expect(picture(game)).toBe('rb');
  });

  test('the draft that it replaces comes back with Undo, as after New', async () => {
    const game = await editing(['red,blue']);
    drop(game, csv('cyan'));
    await expect.poll(() => picture(game)).toBe('c');
    await click(game, 'New', 'Undo', 'Undo');
    expect(picture(game)).toBe('rb');
  });
});

describe('the stored draft', () => {
  test('version 1 is read, and written the same', async () => {
    localStorage.setItem(KEY, DRAFT_V1);
    const game = await mountEditor();
    expect([picture(game), draft(game).nameRu]).toEqual(['r.s/.d.', 'Шурф']);
    localStorage.clear();
    await keyboard.press('Space', 'Control+z');
    expect(JSON.parse(localStorage.getItem(KEY))).toEqual(JSON.parse(DRAFT_V1));
  });

  test('each storage key has its own', async () => {
    const game = await editing(['red,blue'], { 'storage-key': 'one' });
    await click(game, 'Close');
    await expect.poll(() => grid(game)).toBeUndefined();
    game.storageKey = 'two';
    expect(picture(await openEditor(game))).toMatch(/^[./]+$/);
    expect(Object.keys(localStorage)).toEqual(['one/editor-draft']);
  });

  test("another tab's draft is taken up on opening, and Undo brings this tab's back", async () => {
    const game = await editing(['red,blue']);
    await click(game, 'Close');
    localStorage.setItem(KEY, DRAFT_V1);
    expect(picture(await openEditor(game))).toBe('r.s/.d.');
    await click(game, 'Undo');
    expect(picture(game)).toBe('rb');
  });

  test('after From game and a reload, Undo brings the earlier draft back', async () => {
    const before = await editing(['red,blue']);
    await click(before, 'From game');
    const copied = picture(before);
    before.destroy();
    const game = await mountEditor();
    expect(picture(game)).toBe(copied);
    await click(game, 'Undo');
    expect(picture(game)).toBe('rb');
  });

  test("another tab's edit shows at once, with a note", async () => {
    const game = await editing(['red,blue']);
    const otherTab = await fixture('<iframe></iframe>');
    otherTab.contentWindow.localStorage.setItem(KEY, DRAFT_V1);
    await expect.poll(() => picture(game)).toBe('r.s/.d.');
    expect(status(game)).toContain('another tab');
  });

  test('a damaged one is set aside, not lost', async () => {
    localStorage.setItem(KEY, '{"version":1,"val');
    await editing(['red']);
    expect(localStorage.getItem('arkanoid/damaged/editor-draft')).toBe('{"version":1,"val');
    expect(localStorage.getItem(KEY)).toContain('Test Pit');
  });

  test('a newer one is left alone, and the author is told that edits are not stored', async () => {
    localStorage.setItem(KEY, '{"version":2,"value":0}');
    const game = await mountEditor();
    await keyboard.press('Space');
    expect(status(game)).toContain('could not store');
    expect(localStorage.getItem(KEY)).toBe('{"version":2,"value":0}');
  });

  test('with the storage full, editing goes on and the author is told', async () => {
    const game = await openEditor(await mount());
    const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    onTestFinished(() => full.mockRestore());
    drop(game, csv('red'));
    await expect.poll(() => picture(game)).toBe('r');
    expect(status(game)).toContain('could not store');
  });
});
