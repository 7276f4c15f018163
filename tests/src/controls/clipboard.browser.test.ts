import { clipboard, LineEdit, PlainTextEdit } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { keyboard, useClipboard } from '../../support/input.js';
import { mountColumn } from '../widgets.js';

beforeAll(() => commands.permissions(['clipboard-read', 'clipboard-write']));
beforeEach(useClipboard);
afterAll(() => commands.permissions([]));

test('a text that the program copies can be pasted, and one that the user copies can be read', async () => {
  const edit = new PlainTextEdit();
  mountColumn(edit);
  edit.focus();
  await keyboard.press('>');
  expect(await clipboard.setText('ä\nb', edit)).toBe(true);
  await keyboard.press('Control+v', 'Control+a', 'Control+c');
  expect([edit.plainText, await clipboard.text]).toEqual(['>ä\nb', '>ä\nb']);
  expect(document.querySelector('dialog[open]')).toBeNull();
});

test('a PlainTextEdit copies, cuts and pastes its selection, from wherever the focus is', async () => {
  const [edit, other] = [new PlainTextEdit('one two'), new LineEdit('other')];
  mountColumn(edit, other);
  other.focus();
  await keyboard.press('Control+a');
  const changes = new SignalSpy(edit.textChanged);
  edit.setSelection(4, 3);
  edit.copy();
  expect([await clipboard.text, changes.count]).toEqual(['two', 0]);
  edit.setSelection(0, 4);
  edit.cut();
  edit.setCursorPosition(3);
  await edit.paste();
  expect([edit.plainText, changes.count, other.text]).toEqual(['twoone ', 2, 'other']);
  edit.undo();
  expect(edit.plainText).toBe('two');
  edit.setReadOnly(true);
  await edit.paste();
  expect(edit.plainText).toBe('two');
});
