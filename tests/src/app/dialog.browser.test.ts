import {
  CheckBox,
  connect,
  Dialog,
  htmlNode,
  MessageBox,
  Painter,
  processEvents,
  PushButton,
  Shortcut,
  SpinBox,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { axeViolations, keyboard, mouse, nextFrame } from '../../support/input.js';
import { fill, mountColumn } from '../widgets.js';

const modal = () => document.querySelector(':modal');

/** Opens a dialog with `field` and a default button, from a button that has the focus. */
function open(field = new CheckBox('Loud')) {
  const opener = new PushButton('Open');
  const top = mountColumn(opener);
  const [dialog, ok] = [new Dialog(top), new PushButton('OK')];
  dialog.setWindowTitle('Options');
  ok.setDefault(true);
  connect(ok, 'clicked', dialog, 'accept');
  fill(dialog, VBoxLayout, field, ok);
  opener.focus();
  return { top, opener, dialog, ok, field, result: dialog.exec() };
}

describe('Dialog', () => {
  test('is modal, takes the focus, has a name and passes axe', async () => {
    const { top, opener, field } = open();
    const clicks = new SignalSpy(opener.clicked);
    expect([document.activeElement === field.native, modal().ariaLabel]).toEqual([true, 'Options']);
    await mouse.click(opener);
    expect([clicks.count, await axeViolations(top)]).toEqual([0, []]);
  });

  test.each([
    ['Enter', 'accepted', 'accepted'],
    ['Escape', 'rejected', null],
  ])('%s makes it %s, and the focus returns', async (key, answer, given) => {
    const { opener, dialog, result } = open();
    const spies = [new SignalSpy(dialog[answer]), new SignalSpy(dialog.finished)];
    await keyboard.press(key);
    expect([await result, spies[0].count, spies[1].values]).toEqual([given, 1, [answer]]);
    expect(document.activeElement).toBe(opener.native);
  });

  test('Enter settles the field before it accepts', async () => {
    const { dialog, field } = open(new SpinBox());
    const seen = [];
    field.setMinimum(10);
    connect(dialog, 'accepted', dialog, () => seen.push(field.cleanText));
    await keyboard.press('Control+a', '5', 'Enter');
    expect(seen).toEqual(['10']);
  });

  test('Enter in a text area is a new line', async () => {
    const [field, area] = [new Widget(), htmlNode('textarea')];
    field.append(area);
    const { dialog } = open(field);
    await keyboard.press('Enter');
    expect([area.value, dialog.isVisible]).toEqual(['\n', true]);
  });

  test('ignoring the close event keeps it open', async () => {
    const { dialog } = open();
    dialog.closeEvent = (event) => event.ignore();
    await keyboard.press('Escape');
    expect(dialog.isVisible).toBe(true);
  });

  test("its keys do not reach its parent's shortcuts", async () => {
    const spy = new SignalSpy(new Shortcut('F2', open().top).activated);
    await keyboard.press('F2');
    expect(spy.count).toBe(0);
  });

  test('can be opened again at once', async () => {
    const { dialog, ok } = open();
    dialog.reject();
    const second = dialog.exec();
    await mouse.click(ok);
    expect(await second).toBe('accepted');
  });

  test.each([
    ['hidden', (top) => top.hide()],
    ['removed', (top) => top.remove()],
    ['moved', (top) => document.body.prepend(top)],
    ['destroyed', (top) => top.destroy()],
  ])('is rejected, and frees the page, when its parent is %s', async (_way, act) => {
    const { top, dialog, result } = open();
    dialog.hideEvent = () => {};
    act(top);
    expect([await result, top.querySelector('dialog[open]')]).toEqual([null, null]);
  });
});

describe('a subclass of Dialog', () => {
  test('hears of its end once, in done()', async () => {
    const { dialog } = open();
    const results = [];
    dialog.done = (result) => results.push(result) && Dialog.prototype.done.call(dialog, result);
    const closed = new Promise((resolve) => modal().addEventListener('close', resolve));
    dialog.accept();
    await closed;
    expect(results).toEqual(['accepted']);
  });

  test.each([
    ['hide()', ({ dialog }) => dialog.hide()],
    ['destroy()', ({ dialog }) => dialog.destroy()],
    ["its window's hiding", ({ top }) => top.hide()],
  ])('can refuse Escape in reject(), but not %s', async (_way, end) => {
    const opened = open();
    opened.dialog.reject = () => {};
    await keyboard.press('Escape');
    expect([opened.dialog.close(), opened.dialog.isVisible]).toEqual([false, true]);
    end(opened);
    expect([await opened.result, document.querySelector('dialog[open]')]).toEqual([null, null]);
  });

  test('has its size hint, gets resize events, and paints', async () => {
    const dialog = new Dialog(mountColumn());
    const sizes = [];
    dialog.sizeHint = () => ({ width: 220, height: 140 });
    dialog.resizeEvent = () => sizes.push(dialog.size);
    dialog.paintEvent = () => new Painter(dialog).fillRect(0, 0, 20, 20, 'red');
    dialog.show();
    await nextFrame();
    await nextFrame();
    const pixel = modal().querySelector('canvas').getContext('2d').getImageData(5, 5, 1, 1);
    expect([sizes, [...pixel.data]]).toEqual([[{ width: 220, height: 140 }], [255, 0, 0, 255]]);
  });
});

test('children that are placed by hand have the whole size of a dialog, under its title', () => {
  const dialog = new Dialog(mountColumn());
  const button = new PushButton('OK', dialog);
  dialog.setWindowTitle('Options');
  dialog.resize(200, 100);
  button.setGeometry(0, 0, 200, 100);
  dialog.show();
  const [title, child, frame] = [modal().querySelector('h2'), button, modal()].map((element) =>
    element.getBoundingClientRect(),
  );
  expect(dialog.size).toEqual({ width: 200, height: 100 });
  expect(child.top).toBeGreaterThanOrEqual(title.bottom);
  expect([child.right < frame.right, child.bottom < frame.bottom]).toEqual([true, true]);
});

describe('MessageBox', () => {
  test('asks before its window is shown, which then gets the focus', async () => {
    const field = new SpinBox();
    const top = fill(new Widget(), VBoxLayout, field);
    onTestFinished(() => top.destroy());
    const asked = MessageBox.question(top, 'Start', 'Restore?');
    const keys = new SignalSpy(new Shortcut('F2', top.childWidgets[1]).activated);
    top.show();
    processEvents();
    await keyboard.press('F2', 'Enter', '7');
    expect([await asked, keys.count, field.value]).toEqual([true, 1, 7]);
  });

  test.each([
    [['Shift+Tab', 'Enter'], false],
    [['Enter'], true],
    [['Escape'], false],
  ])('question() answers %j with %s, and leaves nothing behind', async (keys, answer) => {
    const asked = MessageBox.question(null, 'Quit', 'Really?');
    expect(await axeViolations(modal())).toEqual([]);
    await keyboard.press(...keys);
    expect([await asked, document.querySelector('dialog')]).toEqual([answer, null]);
  });

  test.each([
    ['a dialog that has closed', (top) => new Dialog(top)],
    ['hidden by a style', (top) => Object.assign(new Widget(top), { style: 'display: none' })],
  ])('can be answered if its parent is %s', async (_state, parentIn) => {
    const asked = MessageBox.warning(parentIn(mountColumn()), 'Quit', 'Sure?', ['Yes', 'No']);
    await nextFrame();
    await nextFrame();
    await keyboard.press('Escape');
    expect(await asked).toBe('No');
  });

  test('stays when a style hides its parent, and goes with the dialog that it is over', async () => {
    const { dialog, field } = open();
    const asked = MessageBox.warning(field, 'Quit', 'Sure?', ['Yes', 'No']);
    field.style.display = 'none';
    for (let frames = 0; frames < 3; frames++) await nextFrame();
    expect(document.querySelector('[role=alertdialog]').checkVisibility()).toBe(true);
    dialog.accept();
    expect([await asked, modal()]).toEqual(['Cancel', null]);
  });

  test('is described by its text', () => {
    void MessageBox.information(mountColumn(), 'Note', 'Saved.');
    const description = document.getElementById(modal().getAttribute('aria-describedby'));
    expect([modal().role, description.textContent]).toEqual(['alertdialog', 'Saved.']);
  });
});
