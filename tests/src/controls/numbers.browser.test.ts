import {
  connect,
  DoubleValidator,
  IntValidator,
  LineEdit,
  DoubleSpinBox,
  processEvents,
  ProgressBar,
  Slider,
  SpinBox,
} from 'slotkit';
import { describe, expect, test } from 'vitest';
import { keyboard, mouse, touch, useTouch } from '../../support/input.js';
import { mount, mountColumn } from '../widgets.js';
import { focused, logOf, pointIn } from './support.js';

describe('SpinBox', () => {
  test('steps with the arrows, within its range', async () => {
    const box = new SpinBox();
    box.setRange(1, 3);
    const spy = focused(box, 'valueChanged');
    await keyboard.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown');
    expect(spy.values).toEqual([2, 3, 2]);
  });

  test.each([
    ['15', 15],
    ['159', 15],
    ['3', 10],
    ['12.6', 10],
    ['1x 7', 17],
    ['-', 10],
  ])('from 10 to 20, typing %s and leaving gives %i', async (text, value) => {
    const box = new SpinBox();
    box.setRange(10, 20);
    focused(box, 'valueChanged');
    await keyboard.press('Control+a');
    await keyboard.type(text);
    box.native.blur();
    expect([box.value, box.native.value]).toEqual([value, String(value)]);
  });

  test('steps from any number, by key and by its buttons, and takes numbers between steps', async () => {
    const box = new SpinBox();
    box.setSingleStep(5);
    const spy = focused(box, 'valueChanged');
    await keyboard.press('Control+a', '7', 'ArrowUp');
    const { right, top, height } = box.getBoundingClientRect();
    await mouse.click({ x: right - 12, y: top + height / 2 + 4 });
    expect([spy.values, box.hasAcceptableInput]).toEqual([[7, 12, 7], true]);
  });

  test('steps for a finger without calling up the keyboard, and repeats while held', async () => {
    await useTouch();
    const box = new SpinBox();
    mountColumn(box);
    const up = box.querySelector('i');
    await touch.tap(up);
    expect([box.value, box.hasFocus, box.native.inputMode]).toEqual([1, true, 'none']);
    await touch.start(up);
    await expect.poll(() => box.value).toBeGreaterThan(3);
    await touch.end();
    await touch.tap(pointIn(box, 0.2));
    expect(box.native.inputMode).toBe('numeric');
  });

  test('a value that comes back along a connection leaves the typing alone', async () => {
    const [a, b] = [new DoubleSpinBox(), new DoubleSpinBox()];
    connect(a, 'valueChanged', b, 'setValue');
    connect(b, 'valueChanged', a, 'setValue');
    focused(a, 'valueChanged');
    await keyboard.press('Control+a', '1', '.', '2', '5');
    expect([a.text, b.text]).toEqual(['1.25', '1.25']);
  });

  test.each([
    ['CorrectToNearestValue', '5', '10', 10],
    ['CorrectToPreviousValue', '5', '30', 30],
    ['CorrectToPreviousValue', '250', '25', 25],
    ['KeepText', '500', '500', 50],
  ])('in the mode %s, %s and Enter leave the text %s', async (mode, typed, text, value) => {
    const box = new SpinBox();
    box.setRange(10, 99);
    box.setValue(30);
    box.setCorrectionMode(mode);
    const finished = focused(box, 'editingFinished');
    await keyboard.press('Control+a', ...typed, 'Enter');
    box.setRange(1, 99);
    expect([box.native.value, box.value, finished.count]).toEqual([text, value, 1]);
  });

  test('shows and speaks a prefix and a suffix', () => {
    const box = new SpinBox();
    box.setPrefix('$');
    box.setSuffix(' each');
    box.setValue(12);
    expect([mount(box).textContent, box.native.ariaValueText]).toEqual(['$ each', '$12 each']);
  });
});

describe('DoubleSpinBox', () => {
  test('steps without rounding errors, and shows all its decimals', async () => {
    const box = new DoubleSpinBox();
    box.setSingleStep(0.1);
    const spy = focused(box, 'valueChanged');
    await keyboard.press('ArrowUp', 'ArrowUp', 'ArrowUp');
    expect([spy.values, box.native.value]).toEqual([[0.1, 0.2, 0.3], '0.30']);
  });

  test('refuses a decimal too many, and types over its decimal mark', async () => {
    const box = new DoubleSpinBox();
    focused(box, 'valueChanged');
    await keyboard.press('Home', '1', 'ArrowRight', '.', 'Delete', '2', '3');
    expect([box.value, box.text]).toEqual([10.2, '10.20']);
  });

  test('as in Qt, more decimals bring back the range that was asked for', () => {
    const box = new DoubleSpinBox();
    expect(box.maximum).toBe(99.99);
    box.setRange(0.001, 0.019);
    expect([box.minimum, box.maximum]).toEqual([0, 0.02]);
    box.setDecimals(3);
    expect([box.minimum, box.maximum, box.value]).toEqual([0.001, 0.019, 0.001]);
  });
});

describe('a typed number is never read as another', () => {
  const TYPED = [
    ['de', '1,5', 1.5],
    ['de', '1.5', 1.5],
    ['de', '1,500', 1.5],
    ['de', '1.500', null],
    ['de', '1.234,5', null],
    ['fr', '1.500', 1.5],
    ['fr', '1 500,5', 1500.5],
    ['en', '1.500', 1.5],
    ['en', '1,5', null],
    ['no language', '1.5', 1.5],
  ];

  test.each(TYPED)('in a spin box: %s %s is %s', async (lang, typed, number) => {
    const box = Object.assign(new DoubleSpinBox(), { lang });
    box.setDecimals(3);
    box.setRange(0, 9999);
    box.setValue(7);
    const finished = focused(box, 'editingFinished');
    await keyboard.press('Control+a', ...typed, 'Enter');
    expect([box.value, box.hasAcceptableInput, finished.count]).toEqual(
      number ? [number, true, 1] : [7, false, 0],
    );
    box.native.blur();
    expect(box.value).toBe(number ?? 7);
  });

  test.each(TYPED)('in a validated field: %s %s is %s', async (lang, typed, number) => {
    const edit = Object.assign(new LineEdit(), { lang });
    edit.setValidator(new DoubleValidator(0, 9999, 3, edit));
    focused(edit, 'textChanged');
    await keyboard.type(typed);
    expect(edit.hasAcceptableInput ? Number(edit.text) : null).toBe(number);
  });

  test.each([
    ['en', '1.5', () => new IntValidator()],
    ['de', '1,5', () => new IntValidator()],
    ['de', '1.500', () => new DoubleValidator(0, 9999, 1)],
  ])('where there is no room for the decimals: %s %s', async (lang, typed, makeValidator) => {
    const edit = Object.assign(new LineEdit(), { lang });
    edit.setValidator(makeValidator());
    const returned = focused(edit, 'returnPressed');
    await keyboard.press(...typed, 'Enter');
    expect([edit.displayText, edit.hasAcceptableInput, returned.count]).toEqual([typed, false, 0]);
  });

  test("a program's number shows with the page's mark, and can be edited", async () => {
    const [edit, box] = [new LineEdit('1.500'), new DoubleSpinBox()];
    edit.setValidator(new DoubleValidator());
    const top = mountColumn(edit, box);
    top.lang = 'de';
    top.retranslate();
    edit.focus();
    expect([edit.displayText, edit.text, box.text]).toEqual(['1,500', '1.500', '0,00']);
    await keyboard.press('End', 'Backspace', '1');
    expect([edit.text, edit.hasAcceptableInput]).toEqual(['1.501', true]);
    edit.setText('2,5');
    expect([edit.text, edit.hasAcceptableInput]).toEqual(['2.5', true]);
  });
});

describe('Slider', () => {
  test.each([
    ['ltr', [53, 56, 76, 73, 99, 0]],
    ['rtl', [47, 50, 70, 73, 99, 0]],
  ])('follows the keys by its steps, %s', async (dir, values) => {
    const slider = new Slider('Horizontal');
    slider.dir = dir;
    slider.setValue(50);
    slider.setSingleStep(3);
    slider.setPageStep(20);
    const spy = focused(slider, 'valueChanged');
    await keyboard.press('ArrowRight', 'ArrowUp', 'PageUp', 'ArrowLeft', 'End', 'Home');
    expect(spy.values).toEqual(values);
  });

  test('follows a drag, and says when the user holds and moves it', async () => {
    const slider = new Slider('Horizontal');
    slider.setRange(0, 2);
    slider.setValue(1);
    const log = logOf(slider, 'sliderPressed', 'sliderMoved', 'sliderReleased');
    mountColumn(slider);
    await mouse.move(slider);
    await mouse.down();
    await mouse.move(pointIn(slider, 1.5, 4));
    await mouse.up();
    slider.setValue(0);
    expect(log).toEqual(['sliderPressed', 'sliderMoved:2', 'sliderReleased']);
  });

  test('is vertical at first, with its maximum at the top for a finger too', async () => {
    const slider = new Slider();
    mountColumn(slider).style.height = '200px';
    expect([slider.offsetHeight, slider.offsetWidth < 40]).toEqual([200, true]);
    await touch.tap(pointIn(slider, 0.5, 0.02));
    await expect.poll(() => slider.value).toBe(99);
  });
});

test.each([
  [[0, 100], -1, '', 0],
  [[0, 30], 5, '16%', 5 / 30],
  [[-10, 10], 0, '50%', 0.5],
  [[4, 4], 4, '100%', 1],
  [[0, 0], 0, '', -1],
])('a ProgressBar of %j at %i says "%s"', (range, value, text, position) => {
  const bar = mount(new ProgressBar());
  bar.setRange(...range);
  bar.setValue(value);
  processEvents();
  expect([bar.text, bar.textContent, bar.native.position]).toEqual([text, text, position]);
});

test('a ProgressBar fills in its format', () => {
  const bar = new ProgressBar();
  bar.setFormat('%v of %m (%p%)');
  bar.setRange(0, 8);
  bar.setValue(2);
  expect(bar.text).toBe('2 of 8 (25%)');
});
