import {
  ComboBox,
  connect,
  IntValidator,
  LineEdit,
  PlainTextEdit,
  processEvents,
  Validator,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, test } from 'vitest';
import { keyboard } from '../../support/input.js';
import { mount, mountColumn } from '../widgets.js';
import { focused, logOf } from './support.js';

function fruitBox() {
  const box = new ComboBox();
  for (const name of ['Apple', 'Pear', 'Plum']) box.addItem(name, name.toLowerCase());
  return box;
}

describe('ComboBox', () => {
  test('announces every change, and activates only for the user', async () => {
    const box = fruitBox();
    const [changed, activated] = [
      focused(box, 'currentIndexChanged'),
      new SignalSpy(box.activated),
    ];
    await keyboard.press('ArrowDown');
    box.setCurrentData('plum');
    box.setCurrentIndex(2);
    box.clear();
    expect([changed.values, activated.values]).toEqual([[1, 2, -1], ['pear']]);
  });

  test('an item without data has its text for data', () => {
    const box = new ComboBox();
    box.addItem('Fig');
    expect(box.currentData).toBe('Fig');
  });

  test('with no current item, stays so through inserts, removals, paints and moves', () => {
    const box = fruitBox();
    box.setCurrentIndex(-1);
    const log = logOf(box, 'currentIndexChanged', 'currentTextChanged');
    box.addItem('Fig');
    box.removeItem(0);
    box.setItemText(0, 'Quince');
    mountColumn(mount(box));
    expect([box.currentIndex, box.currentText, log]).toEqual([-1, '', []]);
  });

  test('announces the current text when it changes, and not when it moves', () => {
    const box = fruitBox();
    const log = logOf(box, 'currentTextChanged');
    box.insertItems(0, ['Fig', 'Date']);
    box.setItemText(2, 'Crab apple');
    box.removeItem(2);
    expect(log).toEqual(['currentTextChanged:Crab apple', 'currentTextChanged:Pear']);
    expect([box.count, box.findData('plum'), box.itemText(9)]).toEqual([4, 3, '']);
  });
});

describe('LineEdit', () => {
  test('announces typing, setText() and Enter', async () => {
    const edit = new LineEdit();
    const [changed, returned] = [focused(edit, 'textChanged'), new SignalSpy(edit.returnPressed)];
    await keyboard.press('h', 'i', 'Enter');
    edit.setText('hi');
    edit.setText('ho');
    expect([changed.values, returned.count]).toEqual([['h', 'hi', 'ho'], 1]);
  });

  test('tells the edits of the user from those of the program, and when they are over', async () => {
    const edit = new LineEdit();
    const log = logOf(edit, 'textEdited', 'textChanged', 'editingFinished');
    focused(edit, 'textChanged');
    await keyboard.press('a');
    edit.native.blur();
    edit.clear();
    edit.focus();
    edit.native.blur();
    expect(log).toEqual(['textEdited:a', 'textChanged:a', 'editingFinished', 'textChanged:']);
  });

  test('refuses invalid keys, keeps the cursor, and holds Enter back until it is content', async () => {
    const edit = new LineEdit();
    edit.setValidator(new IntValidator(100, 500));
    const returned = focused(edit, 'returnPressed');
    await keyboard.press('1', '3', 'Enter', 'ArrowLeft', 'x', '2', '9');
    expect([edit.text, edit.cursorPosition, returned.count]).toEqual(['123', 2, 0]);
    await keyboard.press('Enter');
    expect([edit.hasAcceptableInput, returned.count]).toEqual([true, 1]);
  });

  test('invalid text from the program can be mended by the user', async () => {
    const edit = new LineEdit('1xx');
    edit.setValidator(new IntValidator());
    focused(edit, 'textChanged');
    await keyboard.press('End', 'Backspace', 'Backspace');
    expect(edit.text).toBe('1');
  });

  test('lets a validator fix the text up on Enter', async () => {
    class Upper extends Validator {
      validate = (text) => (text === text.toUpperCase() ? 'Acceptable' : 'Intermediate');
      fixup = (text) => text.toUpperCase();
    }
    const edit = new LineEdit();
    edit.setValidator(new Upper());
    const finished = focused(edit, 'editingFinished');
    await keyboard.press('a', 'Enter');
    expect([edit.text, finished.count]).toEqual(['A', 1]);
  });

  test('keeps to its maximum length, whoever writes', async () => {
    const edit = new LineEdit('abcd');
    edit.setMaxLength(3);
    const spy = focused(edit, 'textChanged');
    await keyboard.press('End', 'x', 'Backspace');
    edit.insert('yz');
    edit.setText('12345');
    expect(spy.values).toEqual(['ab', 'aby', '123']);
  });

  test('can be read-only, masked, aligned and marked as wrong', async () => {
    const edit = new LineEdit('a');
    focused(edit, 'textChanged');
    const look = () => getComputedStyle(edit.native);
    const { backgroundColor } = look();
    edit.setReadOnly(true);
    edit.setEchoMode('Password');
    edit.setAlignment({ horizontal: 'end' });
    edit.setInvalid(true);
    await keyboard.press('b');
    expect([edit.text, edit.native.type, look().textAlign]).toEqual(['a', 'password', 'end']);
    expect(edit.native.ariaInvalid).toBe('true');
    expect(look().backgroundColor).not.toBe(backgroundColor);
  });
});

describe('PlainTextEdit', () => {
  test('takes lines, and is modified until they are undone or saved', async () => {
    const edit = new PlainTextEdit('a');
    const spy = focused(edit, 'modificationChanged');
    await keyboard.press('End', 'Enter', 'b');
    expect([edit.plainText, edit.blockCount]).toEqual(['a\nb', 2]);
    for (let step = 0; step < 2; step++) edit.undo();
    expect(edit.toPlainText).toBe('a');
    edit.redo();
    edit.setModified(false);
    expect(spy.values).toEqual([true, false, true, false]);
  });

  test('text that a program sets is not modified, whatever its line ends', () => {
    const edit = new PlainTextEdit();
    const spy = new SignalSpy(edit.textChanged);
    edit.setPlainText('a\r\nb');
    edit.setPlainText('a\nb');
    expect([edit.plainText, edit.isModified, spy.count]).toEqual(['a\nb', false, 1]);
  });

  test('as a log, follows its end unless the user has scrolled away', () => {
    const edit = mount(new PlainTextEdit(), { height: '80px' });
    for (let line = 0; line < 30; line++) edit.appendPlainText(`Line ${line}`);
    processEvents();
    const { native } = edit;
    expect(native.scrollTop).toBeCloseTo(native.scrollHeight - native.clientHeight, -1);
    native.scrollTop = 0;
    edit.appendPlainText('More');
    processEvents();
    expect([native.scrollTop, edit.blockCount]).toEqual([0, 31]);
  });

  test('says when there is something to copy, and cuts it', async () => {
    const edit = new PlainTextEdit('one two');
    const spy = focused(edit, 'copyAvailable');
    await keyboard.press('Home', 'Shift+ArrowRight');
    await expect.poll(() => spy.values).toEqual([true]);
    edit.cut();
    expect(edit.plainText).toBe('ne two');
    await expect.poll(() => spy.values).toEqual([true, false]);
  });

  test('takes no typing while it is disabled', async () => {
    const edit = new PlainTextEdit();
    focused(edit, 'textChanged');
    connect(edit, 'textChanged', edit, () => edit.setEnabled(false));
    await keyboard.press('a', 'b');
    processEvents();
    expect(edit.plainText).toBe('a');
  });
});
