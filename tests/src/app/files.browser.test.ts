import {
  clipboard,
  Dialog,
  FileDialog,
  FileDrop,
  LineEdit,
  PasteWatcher,
  PushButton,
  readBytes,
  VBoxLayout,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyboard } from '../../support/input.js';
import { mountColumn } from '../widgets.js';
import { focused, modal } from './support.js';

function transferOf(file) {
  const transfer = new DataTransfer();
  transfer.items.add(file);
  return transfer;
}

/** The elements that the code under test clicks, which would open the browser's own dialogs. */
function catchClicks() {
  const spy = vi.spyOn(HTMLElement.prototype, 'click').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy.mock.contexts;
}

describe('FileDialog', () => {
  test.each([
    ['Levels (*.csv *.txt);;Packed (*.tar.gz)', '.csv,.txt,.tar.gz'],
    ['Text (*.txt);;All files (*)', ''],
    ['All (*.*)', ''],
  ])('opens a file with the filter %s', async (filter, accept) => {
    const clicked = catchClicks();
    const chosen = FileDialog.getOpenFileName(null, 'Open', '', filter);
    clicked[0].files = transferOf(new File(['12345'], 'a.txt')).files;
    clicked[0].dispatchEvent(new Event('change'));
    const file = await chosen;
    expect([clicked[0].accept, file.name, (await readBytes(file, 2)).length]).toEqual([
      accept,
      'a.txt',
      3,
    ]);
  });

  test('gives null when the user cancels', async () => {
    const clicked = catchClicks();
    const chosen = FileDialog.getOpenFileName();
    clicked[0].dispatchEvent(new Event('cancel'));
    expect(await chosen).toBe(null);
  });

  test('saves content under a name', async () => {
    const clicked = catchClicks();
    FileDialog.saveFileContent('Привет', 'a.txt');
    const [{ download, href }] = clicked;
    expect([download, await (await fetch(href)).text()]).toEqual(['a.txt', 'Привет']);
  });
});

test('the innermost FileDrop takes a file', () => {
  const inner = new PushButton('Here');
  const spies = [inner, mountColumn(inner)].map(
    (one) => new SignalSpy(new FileDrop(one).fileDropped),
  );
  const dataTransfer = transferOf(new File([''], 'a.txt'));
  const send = (type) => {
    inner.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    return inner.hasAttribute('data-dropping');
  };
  expect([send('dragover'), send('drop'), spies[0].count, spies[1].count]).toEqual([
    true,
    false,
    1,
    0,
  ]);
});

describe('the clipboard', () => {
  test('what is copied reaches a PasteWatcher, except in a field', async () => {
    const [button, field] = [new PushButton('Focus'), new LineEdit()];
    const spy = new SignalSpy(new PasteWatcher(mountColumn(button, field)).pasted);
    field.focus();
    await keyboard.press('a', 'Control+a', 'Control+c', 'End', 'Control+v');
    button.focus();
    await keyboard.press('Control+v');
    expect([field.text, spy.values]).toEqual(['aa', ['a']]);
  });

  test("a paste in a modal dialog reaches the dialog's watcher, and not its parent's", async () => {
    const [button, field] = [new PushButton('Focus'), new LineEdit()];
    const parent = mountColumn(field);
    const dialog = new Dialog(parent);
    new VBoxLayout(dialog).addWidget(button);
    const spies = [dialog, parent].map((one) => new SignalSpy(new PasteWatcher(one).pasted));
    field.focus();
    await keyboard.press('a', 'Control+a', 'Control+c');
    void dialog.exec();
    button.focus();
    await keyboard.press('Control+v');
    expect(spies.map(({ values }) => values)).toEqual([['a'], []]);
  });

  test('that the browser keeps back is offered for copying by hand, and reads as null', async () => {
    const spy = vi.spyOn(navigator, 'clipboard', 'get').mockReturnValue(undefined);
    onTestFinished(() => spy.mockRestore());
    expect([await clipboard.text, await clipboard.setText('a\nb', mountColumn())]).toEqual([
      null,
      false,
    ]);
    expect([modal().ariaLabel, focused().value, focused().selectionEnd]).toEqual([
      'Copy this text',
      'a\nb',
      3,
    ]);
  });
});
