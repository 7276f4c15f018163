import { Painter, PushButton, VBoxLayout, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, onTestFinished, test } from 'vitest';
import { emulateMedia, mouse, nextFrame } from '../../../support/input.js';
import { stubGlobal, uncaughtErrors } from '../../support.js';
import { fill, mount, rectOf } from '../../widgets.js';

const [RED, BLUE, BLACK, NONE] = ['255,0,0,255', '0,0,255,255', '0,0,0,255', '0,0,0,0'];

class Drawing extends Widget {
  constructor(draw) {
    super();
    this.draw = draw;
  }

  paintEvent() {
    if (this.draw) this.draw(new Painter(this), this);
  }
}

async function settled(widget) {
  await nextFrame();
  await nextFrame();
  return widget;
}

const drawn = (draw, style = {}) =>
  settled(mount(new Drawing(draw), { width: '100px', height: '100px', ...style }));

const canvasOf = (widget) => widget.querySelector('canvas');
const pixelsOf = (widget, ...points) =>
  points.map(([x, y]) => canvasOf(widget).getContext('2d').getImageData(x, y, 1, 1).data.join());

/** `[left, top, right, bottom]` of all that has been drawn. */
function inkOf(widget) {
  const { width, height } = canvasOf(widget);
  const { data } = canvasOf(widget).getContext('2d').getImageData(0, 0, width, height);
  const inked = [...Array(width * height).keys()].filter((i) => data[4 * i + 3] > 0);
  const [xs, ys] = [inked.map((i) => i % width), inked.map((i) => Math.floor(i / width))];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

test('a rectangle takes the pixels that it takes in Qt', async () => {
  const widget = await drawn((painter) => {
    painter.setBrush('red');
    painter.drawRect(10, 10, 20, 30);
  });
  expect(inkOf(widget)).toEqual([10, 10, 30, 40]);
  expect(pixelsOf(widget, [10, 20], [11, 20], [30, 20])).toEqual([BLACK, RED, BLACK]);
});

test('a pie goes anticlockwise in sixteenths of a degree, and an ellipse takes a centre', async () => {
  const widget = await drawn((painter) => {
    painter.setPen('NoPen');
    painter.setBrush('red');
    painter.drawPie(painter.viewport, 0, 90 * 16);
    painter.setBrush('blue');
    painter.drawEllipse({ x: 20, y: 80 }, 15, 5);
  });
  const pixels = pixelsOf(widget, [60, 40], [40, 40], [60, 60], [8, 80], [20, 88]);
  expect(pixels).toEqual([RED, NONE, NONE, BLUE, NONE]);
});

test('restore() brings back the transform and the pen', async () => {
  const widget = await drawn((painter) => {
    painter.translate(50, 50);
    painter.save();
    painter.rotate(90);
    painter.scale(10, 10);
    painter.setPen({ color: 'red', width: 0 });
    painter.drawLine(1, 0, 3, 0);
    painter.restore();
    painter.drawPoint({ x: 5, y: 0 });
  });
  expect(pixelsOf(widget, [50, 70], [51, 70], [55, 50])).toEqual([RED, NONE, BLACK]);
});

test.each([
  ['ltr', { horizontal: 'end', vertical: 'end' }, 90, 90],
  ['rtl', {}, 90, 10],
  ['ltr', { horizontal: 'center', vertical: 'center' }, 50, 50],
])('in %s, text aligns to %o', async (direction, alignment, x, y) => {
  const draw = (painter) => painter.drawText(painter.viewport, alignment, 'H');
  const [left, top, right, bottom] = inkOf(await drawn(draw, { direction }));
  expect(Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y)).toBeLessThan(7);
});

test('each paint starts empty, even one that makes no painter', async () => {
  const widget = await drawn((painter, self) => {
    painter.fillRect(0, 0, 9, 9, 'red');
    new Painter(self).fillRect(20, 0, 9, 9, 'blue');
  });
  expect(pixelsOf(widget, [1, 1], [21, 1])).toEqual([RED, BLUE]);
  widget.draw = null;
  widget.update();
  expect(pixelsOf(await settled(widget), [1, 1])).toEqual([NONE]);
});

test.each([1.5, 3])('at a pixel ratio of %d, the canvas has every device pixel', async (ratio) => {
  stubGlobal('devicePixelRatio', ratio);
  const widget = await drawn((painter) => painter.fillRect(10, 10, 10, 10, 'red'));
  expect([canvasOf(widget).width, canvasOf(widget).offsetWidth]).toEqual([100 * ratio, 100]);
  expect(inkOf(widget)).toEqual([10 * ratio, 10 * ratio, 20 * ratio - 1, 20 * ratio - 1]);
});

test('it follows the size, shrinks again, and leaves children and the layout alone', async () => {
  const button = new PushButton('Fire');
  const drawing = new Drawing((painter) => painter.fillRect(painter.viewport, 'red'));
  const top = mount(fill(new Widget(), VBoxLayout, fill(drawing, VBoxLayout, button)));
  const plain = mount(
    fill(new Widget(), VBoxLayout, fill(new Widget(), VBoxLayout, new PushButton('Fire'))),
  );
  const spy = new SignalSpy(button.clicked);
  for (const size of [300, 80]) {
    for (const each of [top, plain]) each.resize(size, size);
    await settled(top);
    expect([rectOf(drawing), canvasOf(drawing).width]).toEqual([
      rectOf(plain.childWidgets[0]),
      size,
    ]);
    expect(pixelsOf(drawing, [size - 1, 1])).toEqual([RED]);
  }
  await mouse.click(button);
  expect(spy.values.length).toBe(1);
});

test('colours come from the theme, and follow it', async () => {
  const widget = await drawn((painter) => painter.fillRect(painter.viewport, 'var(--ink)'), {
    colorScheme: 'light dark',
  });
  widget.style.setProperty('--ink', 'light-dark(red, blue)');
  widget.update();
  expect(pixelsOf(await settled(widget), [1, 1])).toEqual([RED]);
  onTestFinished(() => emulateMedia({ colorScheme: 'light' }));
  await emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => pixelsOf(widget, [1, 1])).toEqual([BLUE]);
});

test.each([
  [(painter) => painter.setBrush('bleu'), '"bleu" is no colour'],
  [(painter) => painter.drawLine(1, 2, '3', 4), 'Cannot paint with [1,2,"3",4]. Give 4 numbers'],
  [(painter) => painter.setPen({ style: 'Wavy' }), '"Wavy" is no pen style. Use SolidLine'],
  [(painter) => painter.drawText(painter.viewport, 'AlignCenter', ''), '"AlignCenter" is no align'],
])('bad input names the value and the way out: %#', async (draw, message) => {
  const errors = uncaughtErrors();
  await drawn(draw);
  expect(errors[0]).toContain(message);
});

test('a painter outside paintEvent() says where it belongs', () => {
  expect(() => new Painter(mount(new Widget()))).toThrow('in paintEvent(), and call update()');
});
