import { connect, Dialog, LineEdit, MessageBox, PushButton, VBoxLayout, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, test } from 'vitest';
import { keyboard, mouse, nextFrame, touch } from '../../support/input.js';
import { uncaughtErrors } from '../support.js';
import { fill, mount, mountColumn } from '../widgets.js';
import { modal } from './support.js';

describe('an async closeEvent()', () => {
  async function askFirst(event) {
    if (!(await MessageBox.question(this, 'Close', 'Lose the text?'))) event.ignore();
  }

  test.each([
    ['Enter', false],
    ['Escape', true],
  ])('keeps the widget until the answer: after %s, visible is %s', async (key, isVisible) => {
    const widget = mountColumn();
    widget.closeEvent = askFirst;
    expect([widget.close(), widget.close(), widget.isVisible]).toEqual([false, false, true]);
    expect(document.querySelectorAll(':modal').length).toBe(1);
    await keyboard.press(key);
    expect([widget.isVisible, modal()]).toEqual([isVisible, null]);
  });

  test('keeps a dialog open through any number of Escapes', async () => {
    const dialog = fill(new Dialog(mountColumn()), VBoxLayout, new LineEdit());
    dialog.closeEvent = askFirst;
    const result = dialog.exec();
    await keyboard.press(...Array(6).fill('Escape'));
    expect(dialog.isVisible).toBe(true);
    await keyboard.press('Escape', 'Enter');
    expect(await result).toBeNull();
  });

  test('that throws leaves the widget open, and is reported', async () => {
    const [widget, errors] = [mountColumn(), uncaughtErrors()];
    widget.closeEvent = () => Promise.reject(new Error('Could not save'));
    widget.close();
    await nextFrame();
    expect([widget.isVisible, errors]).toEqual([true, ['Could not save']]);
  });
});

describe('a double click or tap', () => {
  /** A button that fills the page opens a dialog, whose one button is over it and closes it. */
  function setUp() {
    const [under, over] = [new PushButton('Open'), new PushButton('Close')];
    under.setSizePolicy('Expanding', 'Expanding');
    const top = mount(fill(new Widget(), VBoxLayout, under), { position: 'fixed', inset: 0 });
    const dialog = fill(new Dialog(top), VBoxLayout, over);
    connect(under, 'clicked', dialog, 'show');
    connect(over, 'clicked', dialog, 'accept');
    const counts = [under, over].map(({ clicked }) => new SignalSpy(clicked));
    return { dialog, counts: () => counts.map(({ count }) => count) };
  }

  const centre = () => ({ x: innerWidth / 2, y: innerHeight / 2 });
  // Sent together, so that a busy machine cannot pull the taps apart.
  const doubleTap = (point) => Promise.all([touch.tap(point), touch.tap(point)]).then(nextFrame);
  const GESTURES = [
    ['mouse', mouse.doubleClick],
    ['finger', doubleTap],
  ];

  test.each(GESTURES)('by %s that opens a dialog presses nothing in it', async (_by, twice) => {
    const { dialog, counts } = setUp();
    await twice(centre());
    expect([counts(), dialog.isVisible]).toEqual([[1, 0], true]);
  });

  test.each(GESTURES)('by %s that closes a dialog presses nothing under it', async (_by, twice) => {
    const { dialog, counts } = setUp();
    await new Promise((resolve) => setTimeout(resolve, 1100));
    dialog.show();
    await twice(centre());
    expect([counts(), dialog.isVisible]).toEqual([[0, 1], false]);
  });

  test('is not mistaken for separate clicks, or for a quick tap elsewhere', async () => {
    const { counts } = setUp();
    await mouse.click(centre());
    await mouse.click(centre());
    await touch.tap({ x: 30, y: 30 });
    await touch.tap(centre());
    await expect.poll(counts).toEqual([2, 2]);
  });

  test('like a held Enter, presses nothing in the dialog that it opens', async () => {
    const { counts } = setUp();
    document.querySelector('button').focus();
    for (let i = 0; i < 3; i++) await keyboard.down('Enter');
    await keyboard.up('Enter');
    expect(counts()).toEqual([1, 0]);
  });
});

test('a dialog made a widget shows in its place, is not modal, and hides when it is done', async () => {
  const [field, ok] = [new LineEdit(), new PushButton('OK')];
  const dialog = fill(new Dialog(), VBoxLayout, field, ok);
  const spy = new SignalSpy(dialog.accepted);
  dialog.setWindowFlags('Widget');
  ok.setDefault(true);
  connect(ok, 'clicked', dialog, 'accept');
  mountColumn(dialog);
  expect([dialog.isVisible, dialog.offsetWidth, modal()]).toEqual([true, 300, null]);
  await mouse.click(field);
  await keyboard.press('Escape', 'Enter');
  expect([spy.count, dialog.isVisible]).toEqual([1, false]);
});

test('resize() gives a modal dialog its size', () => {
  const dialog = fill(new Dialog(mountColumn()), VBoxLayout, new LineEdit());
  dialog.resize(500, 300);
  dialog.show();
  expect([modal().offsetWidth, modal().offsetHeight]).toEqual([500, 300]);
});
