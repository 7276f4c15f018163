import { DoubleSpinBox, processEvents, ProgressBar, Slider, SpinBox } from 'slotkit';
import { describe, expect, test } from 'vitest';
import { keyboard, mouse, touch } from '../../support/input.js';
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
    ['500', 20],
    ['3', 10],
    ['12.6', 13],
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
    await mouse.click({ x: right - 17, y: top + height / 2 + 4 });
    expect([spy.values, box.hasAcceptableInput]).toEqual([[7, 12, 7], true]);
  });

  test.each([
    ['CorrectToNearestValue', '99', 99],
    ['CorrectToPreviousValue', '50', 50],
    ['KeepText', '500', 50],
  ])('in the mode %s, 500 and Enter leave the text %s', async (mode, text, value) => {
    const box = new SpinBox();
    box.setCorrectionMode(mode);
    const finished = focused(box, 'editingFinished');
    await keyboard.press('Control+a', '5', '0', '0', 'Enter');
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

  test('rounds typed text when the user is done', async () => {
    const box = new DoubleSpinBox();
    focused(box, 'valueChanged');
    await keyboard.press('Control+a');
    await keyboard.type('1.239');
    expect(box.value).toBe(1.23);
    await keyboard.press('Enter');
    expect(box.value).toBe(1.24);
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
