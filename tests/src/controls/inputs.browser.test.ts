import fc from 'fast-check';
import {
  ComboBox,
  Completer,
  Dialog,
  FormLayout,
  PushButton,
  RegularExpressionValidator,
  TextEdit,
  VBoxLayout,
  Widget,
  connect,
  IntValidator,
  LineEdit,
  PlainTextEdit,
  processEvents,
  Validator,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { axeViolations, devtools, keyboard, mouse, touch } from '../../support/input.js';
import { fill, mount, mountColumn } from '../widgets.js';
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

const optionsIn = (widget) => [...widget.querySelectorAll('[role=option]')];
const textsIn = (widget) => optionsIn(widget).map((option) => option.textContent);

describe('an editable ComboBox', () => {
  function editableBox() {
    const box = fruitBox();
    box.setEditable(true);
    return box;
  }

  test('completes from its items, and makes an item of a new text', async () => {
    const box = editableBox();
    const activated = focused(box, 'activated');
    const log = logOf(box, 'currentTextChanged', 'currentIndexChanged');
    await keyboard.press('Control+a', 'p', 'l');
    expect([box.currentText, box.lineEdit.selectedText]).toEqual(['plum', 'um']);
    log.length = 0;
    await keyboard.press('Enter');
    expect(log).toEqual(['currentTextChanged:Plum', 'currentIndexChanged:2']);
    await keyboard.press('Control+a', 'p', 'Backspace', 'Enter', 'ArrowUp');
    expect([activated.values, box.count, box.currentText]).toEqual([
      ['plum', 'p', 'plum'],
      4,
      'Plum',
    ]);
  });

  test.each([
    ['NoInsert', 'Apple Pear Plum'],
    ['InsertAtTop', 'Fig Apple Pear Plum'],
    ['InsertAtCurrent', 'Apple Fig Plum'],
    ['InsertAfterCurrent', 'Apple Pear Fig Plum'],
    ['InsertBeforeCurrent', 'Apple Fig Pear Plum'],
    ['InsertAlphabetically', 'Apple Fig Pear Plum'],
  ])('with %s, Fig gives %s', async (policy, texts) => {
    const box = editableBox();
    box.setInsertPolicy(policy);
    box.setCurrentIndex(1);
    focused(box, 'activated');
    box.setEditText('Fig');
    await keyboard.press('Enter');
    const items = Array.from({ length: box.count }, (_, i) => box.itemText(i));
    expect([items.join(' '), box.currentText]).toEqual([texts, 'Fig']);
  });

  test('keeps typed text until another item is current, and stops being editable', () => {
    const box = editableBox();
    box.setCurrentText('Pear');
    box.insertItem(0, 'Fig');
    expect([box.currentIndex, box.currentText]).toEqual([1, 'Pear']);
    box.setCurrentIndex(1);
    expect(box.currentText).toBe('Apple');
    box.setEditText('x');
    box.setEditable(false);
    expect([box.currentText, box.lineEdit]).toEqual(['Apple', null]);
    expect(() => box.setEditText('x')).toThrow('Call setEditable(true) first');
  });

  test('has a named field, and a list for keys and fingers', async () => {
    const [top, box] = [new Widget(), fruitBox()];
    new FormLayout(top).addRow('&Fruit', box);
    mount(top, { width: '300px' });
    box.setEditable(true);
    processEvents();
    await touch.tap(box.querySelector('i'));
    await expect.poll(() => textsIn(box)).toEqual(['Apple', 'Pear', 'Plum']);
    expect(await axeViolations(top)).toEqual([]);
    await touch.tap(optionsIn(box)[2]);
    await expect.poll(() => box.currentData).toBe('plum');
    await keyboard.press('Alt+ArrowDown', 'ArrowUp', 'Enter');
    expect([box.currentText, box.hasFocus, textsIn(box)]).toEqual(['Pear', true, []]);
  });
});

describe('Completer', () => {
  function completed(edit = new LineEdit()) {
    const completer = new Completer(['Oslo', 'Ottawa', 'Porto', '<b>O</b>'], edit);
    edit.setCompleter(completer);
    return { edit, completer };
  }

  test.each([
    [{}, 'O', ['Oslo', 'Ottawa']],
    [{}, 'o', []],
    [{ setCaseSensitivity: 'CaseInsensitive' }, 'ot', ['Ottawa']],
    [{ setFilterMode: 'MatchContains' }, 'O', ['Oslo', 'Ottawa', '<b>O</b>']],
    [{ setFilterMode: 'MatchEndsWith' }, 'o', ['Oslo', 'Porto']],
  ])('with %j, %s offers %j', async (settings, typed, offered) => {
    const { edit, completer } = completed();
    for (const [setter, value] of Object.entries(settings)) completer[setter](value);
    focused(edit, 'textChanged');
    await keyboard.type(typed);
    expect([textsIn(edit), completer.completionCount]).toEqual([offered, offered.length]);
  });

  test('in a dialog, its Enter and Escape are for the list alone', async () => {
    const { edit, completer } = completed();
    const ok = new PushButton('OK');
    const dialog = mount(fill(new Dialog(), VBoxLayout, edit, ok));
    const [log, clicks] = [logOf(completer, 'highlighted', 'activated'), logOf(ok, 'clicked')];
    dialog.show();
    await keyboard.press('O', 'Escape', 'Backspace', 'O', 'ArrowDown', 'ArrowDown', 'Enter');
    expect(log).toEqual(['highlighted:Oslo', 'highlighted:Ottawa', 'activated:Ottawa']);
    expect([edit.text, textsIn(edit), clicks, dialog.isVisible]).toEqual(['Ottawa', [], [], true]);
  });

  test('follows its model, takes a click, and lets go of the field when destroyed', async () => {
    const { edit, completer } = completed();
    edit.setAccessibleName('City');
    focused(edit, 'textChanged');
    await keyboard.press('R');
    completer.model.setStringList(['Riga', 'Rome']);
    expect(await axeViolations(edit)).toEqual([]);
    await mouse.click(optionsIn(edit)[1]);
    expect([edit.text, edit.hasFocus]).toEqual(['Rome', true]);
    await keyboard.press('Backspace');
    completer.destroy();
    expect([edit.completer, edit.native.role, textsIn(edit)]).toEqual([null, null, []]);
  });

  test('completes inline', async () => {
    const { edit, completer } = completed();
    completer.setCompletionMode('InlineCompletion');
    completer.setCaseSensitivity('CaseInsensitive');
    focused(edit, 'textChanged');
    await keyboard.press('o', 't');
    expect([edit.text, edit.selectedText]).toEqual(['ottawa', 'tawa']);
    await keyboard.press('Enter');
    expect(edit.text).toBe('Ottawa');
  });
});

describe('LineEdit', () => {
  test.each([
    ['马', '中马'],
    ['ma', '中'],
  ])("judges an input method's text only once %s is committed", async (committed, text) => {
    const edit = new LineEdit('中');
    edit.setValidator(new RegularExpressionValidator(/\p{Script=Han}*/u));
    const spy = focused(edit, 'textChanged');
    await keyboard.press('End');
    for (const draft of ['m', 'ma']) {
      const { length } = draft;
      await devtools('Input.imeSetComposition', {
        text: draft,
        selectionStart: length,
        selectionEnd: length,
      });
    }
    await devtools('Input.insertText', { text: committed });
    expect([edit.text, spy.values]).toEqual([text, ['中m', '中ma', text]]);
  });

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

  test('undoes an insertion over a selection, made with the focus elsewhere', async () => {
    const [edit, other] = [new PlainTextEdit('one two'), new LineEdit()];
    mountColumn(edit, other);
    other.focus();
    edit.setSelection(0, 3);
    edit.insertPlainText('1\n1');
    expect([edit.plainText, other.hasFocus]).toEqual(['1\n1 two', true]);
    edit.focus();
    const texts = [];
    for (const key of [
      'a',
      'b',
      'Control+z',
      'Control+z',
      'Control+z',
      'Control+y',
      'Control+Shift+Z',
    ]) {
      await keyboard.press(key);
      texts.push(edit.plainText.replace(' two', ''));
    }
    expect(texts).toEqual(['1\n1a', '1\n1ab', '1\n1', 'one', 'one', '1\n1', '1\n1ab']);
  });

  test('undoes and redoes any run of insertions', () => {
    const insertion = fc.tuple(fc.nat(8), fc.nat(3), fc.stringMatching(/^[ab\n]{0,3}$/));
    const property = fc.property(fc.array(insertion), (insertions) => {
      const edit = new PlainTextEdit('abab');
      const texts = [edit.plainText];
      for (const [start, length, text] of insertions) {
        edit.setSelection(start, length);
        edit.insertPlainText(text);
        if (edit.plainText !== texts.at(-1)) texts.push(edit.plainText);
      }
      const walk = (step) => texts.slice(1).map(() => (edit[step](), edit.plainText));
      expect(walk('undo')).toEqual(texts.toReversed().slice(1));
      expect(walk('redo')).toEqual(texts.slice(1));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('scrolls to what it undoes', () => {
    const edit = mount(new PlainTextEdit('line\n'.repeat(100)), { height: '80px' });
    const { native } = edit;
    edit.setCursorPosition(250);
    edit.insertPlainText('x');
    edit.undo();
    expect((native.scrollTop + native.clientHeight) / native.scrollHeight).toBeCloseTo(0.5, 1);
  });

  test('a long log is whole whenever it is read or edited', () => {
    const edit = mount(new PlainTextEdit());
    const lines = Array.from({ length: 500 }, (_, i) => `Line ${i}`);
    for (const line of lines) edit.appendPlainText(line);
    expect([edit.plainText, edit.blockCount]).toEqual([lines.join('\n'), 500]);
    edit.selectAll();
    expect(edit.selectedText).toBe(lines.join('\n'));
    edit.appendPlainText('Last');
    edit.clear();
    processEvents();
    expect(edit.native.value).toBe('');
  });

  test('follows the selection in a browser whose fields send no selectionchange', async () => {
    const drop = (event) => event.stopImmediatePropagation();
    addEventListener('selectionchange', drop, true);
    onTestFinished(() => removeEventListener('selectionchange', drop, true));
    const spy = focused(new PlainTextEdit('one'), 'copyAvailable');
    await keyboard.press('Control+a', 'End');
    expect(spy.values).toEqual([true, false]);
  });

  test('as a TextEdit, shows markup as it is and refuses rich text', () => {
    const edit = mount(new TextEdit());
    edit.setText('<b>a</b>');
    edit.append('b');
    expect([edit.toPlainText, edit.native.isConnected]).toEqual(['<b>a</b>\nb', true]);
    expect(() => edit.setHtml('<b>a</b>')).toThrow('plain text only');
    expect(() => edit.toHtml).toThrow('plain text only');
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
