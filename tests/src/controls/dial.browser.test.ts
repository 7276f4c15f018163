import { Dial, processEvents } from 'slotkit';
import { expect, test } from 'vitest';
import { keyboard, mouse, touch, useTouch } from '../../support/input.js';
import { mountColumn } from '../widgets.js';
import { focused, logOf, pointIn } from './support.js';

function mounted() {
  const dial = new Dial();
  dial.setFixedSize(100, 100);
  mountColumn(dial);
  return dial;
}

// The values are what Qt 6 gives for the same clicks.
test.each([
  [false, 0.95, 0.5, 79],
  [false, 0.05, 0.5, 20],
  [false, 0.55, 0.95, 99],
  [true, 0.95, 0.5, 74],
])('with wrapping %s, a click at %s, %s gives %s', async (wrapping, across, down, value) => {
  const dial = mounted();
  dial.setWrapping(wrapping);
  const log = logOf(dial, 'valueChanged', 'sliderMoved', 'sliderPressed', 'sliderReleased');
  await mouse.click(pointIn(dial, across, down));
  await keyboard.press('ArrowDown');
  expect(log.slice(0, 3)).toEqual([`valueChanged:${value}`, 'sliderPressed', 'sliderReleased']);
  expect(dial.value).toBe(value - 1);
});

test('a finger turns it, also from outside, and leaves the page still', async () => {
  await useTouch();
  const dial = mounted();
  const log = logOf(dial, 'sliderMoved', 'sliderPressed', 'sliderReleased');
  await touch.start(pointIn(dial, 0.05));
  await touch.move(pointIn(dial, 1.5));
  await touch.end();
  await expect.poll(() => log).toEqual(['sliderPressed', 'sliderMoved:79', 'sliderReleased']);
});

test('a wrapping dial goes round by key and by setValue(), as in Qt', async () => {
  const dial = new Dial();
  const spy = focused(dial, 'valueChanged');
  dial.setWrapping(true);
  for (const value of [105, -3, 99, 198]) dial.setValue(value);
  await keyboard.press('End', 'ArrowUp', 'ArrowDown', 'ArrowDown', 'Home', 'ArrowLeft', 'PageUp');
  expect(spy.values).toEqual([6, 96, 99, 0, 99, 1, 0, 98, 0, 98, 9]);
});

test('a disabled dial and the right button change nothing', async () => {
  const dial = mounted();
  await mouse.click(pointIn(dial, 0.95), 'right');
  dial.setEnabled(false);
  await mouse.click(pointIn(dial, 0.95));
  expect([dial.value, dial.isSliderDown]).toEqual([0, false]);
});

test.each([
  [0, 1],
  [10, 11],
  [1e9, 41],
])('a range up to %s has %s notches', (maximum, count) => {
  const dial = mounted();
  dial.setNotchesVisible(true);
  dial.setMaximum(maximum);
  processEvents();
  const path = dial.querySelector('[data-part=notches]').getAttribute('d');
  expect(path.match(/M-?\d/g)).toHaveLength(count);
});
