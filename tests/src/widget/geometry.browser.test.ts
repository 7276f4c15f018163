import {
  GridLayout,
  HBoxLayout,
  htmlNode,
  Label,
  processEvents,
  PushButton,
  SpacerItem,
  svgNode,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { mouse, nextFrame } from '../../support/input.js';
import { fill, Hinted, mount, mountColumn, probe, rectOf, widthsOf } from '../widgets.js';

describe('without a layout', () => {
  test('a child stands where setGeometry(), move() and resize() put it', () => {
    const top = mount(new Widget(), { margin: '30px', width: 'fit-content' });
    const button = new PushButton('Go', top);
    button.setGeometry(10, 20, 100, 50);
    expect([rectOf(button), top.width, top.height]).toEqual([[10, 20, 100, 50], 110, 70]);
    button.move(5, 6);
    button.resize(70, 40);
    expect([button.width, button.height, rectOf(button)]).toEqual([70, 40, [5, 6, 70, 40]]);
  });

  test('a window takes only the size, within its limits, and knows it before it is shown', () => {
    const top = new Widget();
    top.setGeometry(50, 50, 300, 20);
    top.setMaximumSize(200, 200);
    top.setMinimumSize(0, 40);
    expect([top.width, top.height]).toEqual([200, 40]);
    expect([rectOf(mount(top)), top.style.position]).toEqual([[0, 0, 200, 40], '']);
  });

  test('a layout overrules them, and keeps a fixed size', () => {
    const [moved, fixed] = [new Hinted(), new Hinted()];
    moved.setGeometry(9, 9, 9, 9);
    fixed.setFixedSize(33, 44);
    mountColumn(moved, fixed);
    expect([rectOf(moved), rectOf(fixed)]).toEqual([
      [0, 0, 300, 20],
      [0, 20, 33, 44],
    ]);
  });

  test('a size hint that is read before there is a page to measure in warns', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    expect(new PushButton('Quit').sizeHint().width).toBe(0);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('adjustSize()')]]);
  });

  test('a missing number is named', () => {
    expect(() => new Widget().resize({ width: 1, height: 2 })).toThrow('takes 2 numbers');
  });
});

test.each(['width', 'size', 'rect', 'pos', 'geometry', 'font', 'toolTip', 'actions', 'isEnabled'])(
  'assigning to %s throws',
  (name) => {
    expect(() => (new Widget()[name] = 50)).toThrow(TypeError);
  },
);

test('a widget knows its size and its place in its parent and in the viewport', () => {
  const top = mount(new Widget(), { position: 'fixed', left: '100px', top: '50px' });
  const child = new Widget(top);
  child.setGeometry(10, 20, 40, 30);
  const { x, y, pos, size, rect, geometry } = child;
  expect({ x, y, pos, size, rect, geometry }).toEqual({
    x: 10,
    y: 20,
    pos: { x: 10, y: 20 },
    size: { width: 40, height: 30 },
    rect: { x: 0, y: 0, width: 40, height: 30 },
    geometry: { x: 10, y: 20, width: 40, height: 30 },
  });
  expect(child.mapToGlobal({ x: 1, y: 2 })).toEqual({ x: 111, y: 72 });
  Object.assign(child.style, { border: '2px solid', boxSizing: 'border-box' });
  expect(child.contentsRect).toEqual({ x: 2, y: 2, width: 36, height: 26 });
});

test('a widget in a layout reads the place that the layout gave it', () => {
  const second = new Hinted(50, 20);
  mountColumn(new Hinted(50, 35), second);
  expect(second.pos).toEqual({ x: 0, y: 35 });
});

test('adjustSize() gives a widget the size of its hint again', () => {
  const child = new Hinted(70, 25, mount(new Widget()));
  child.setGeometry(5, 5, 10, 10);
  child.adjustSize();
  expect(child.geometry).toEqual({ x: 5, y: 5, width: 70, height: 25 });
});

test('a layout shrinks a widget no further than its minimumSizeHint()', () => {
  const [firm, soft] = [new Hinted(200, 20), new Hinted(200, 20)];
  firm.minimumSizeHint = () => ({ width: 150, height: 20 });
  mount(fill(new Widget(), HBoxLayout, firm, soft), { width: '200px' });
  expect([firm.width, soft.width]).toEqual([150, 50]);
});

test('children inherit a font', () => {
  const label = new Label('x');
  mountColumn(label).setFont({ family: 'MS Shell Dlg 2', pointSize: 18, bold: true });
  processEvents();
  const { fontFamily, fontSize, fontWeight } = getComputedStyle(label);
  expect([fontFamily, fontSize, fontWeight]).toEqual([
    '"MS Shell Dlg 2", sans-serif',
    '24px',
    '700',
  ]);
});

test("a subclass builds on a control's size hint, which follows the text", () => {
  class Roomy extends PushButton {
    sizeHint() {
      const { width, height } = super.sizeHint();
      return { width: width + 30, height: height + 20 };
    }
  }
  const [plain, roomy] = [new PushButton('7'), new Roomy('7')];
  mount(fill(new Widget(), HBoxLayout, plain, roomy)).layout.addStretch();
  for (const text of ['7', 'Backspace']) {
    for (const button of [plain, roomy]) button.setText(text);
    expect(Math.abs(roomy.width - plain.width - 30)).toBeLessThanOrEqual(1);
    expect(Math.abs(roomy.height - plain.height - 20)).toBeLessThanOrEqual(1);
  }
});

describe('a widget that paints a drawing at its size', () => {
  class ByGetters extends Widget {
    paintEvent() {
      this.replaceChildren(svgNode('svg', { width: this.width, height: this.height }));
    }
  }
  class ByEvent extends Widget {
    resizeEvent({ size }) {
      this.told = size;
      this.update();
    }
    paintEvent() {
      if (this.told) this.replaceChildren(svgNode('svg', { ...this.told, display: 'block' }));
    }
  }

  test.each([ByGetters, ByEvent])('grows and shrinks again: %o', async (Chart) => {
    const chart = new Chart();
    chart.setSizePolicy('Expanding', 'Expanding');
    const row = fill(new Widget(), HBoxLayout, chart, new Hinted(50, 20));
    const top = mountColumn(row, new Hinted(50, 20));
    const drawn = () =>
      ['width', 'height'].map((name) => Math.round(chart.firstChild?.getAttribute(name)));
    for (const side of [400, 600, 150]) {
      Object.assign(top.style, { width: `${side}px`, height: `${side}px` });
      await expect.poll(drawn).toEqual([side - 50, side - 20]);
    }
  });

  test('one with a drawing of a fixed size keeps the room for it', async () => {
    const icon = probe('icon', [], ['resize']);
    icon.hint = null;
    icon.append(svgNode('svg', { width: 40, height: 40, display: 'block' }));
    mountColumn(icon);
    await nextFrame().then(nextFrame);
    expect(icon.height).toBe(40);
  });
});

test.each([
  { transform: 'scale(.5)' },
  { scale: '2 0.5' },
  { rotate: '90deg' },
  { transform: 'rotate(200deg) skewX(10deg)' },
  { zoom: '1.5' },
])("positionIn() gives the widget's own pixels under %o", async (style) => {
  const widget = probe('w', [], ['mousePress']);
  const mark = new Widget(widget);
  mark.setGeometry(140, 20, 20, 20);
  const frame = document.body.appendChild(htmlNode('div'));
  onTestFinished(() => frame.remove());
  Object.assign(frame.style, { margin: '200px', width: '200px' }, style);
  widget.resize(200, 100);
  frame.append(widget);
  await mouse.click(mark);
  const { x, y } = widget.lastEvent.positionIn(widget);
  expect(Math.hypot(x - 150, y - 30)).toBeLessThan(3);
});

describe('layouts', () => {
  test('a nested one inherits the spacing until it has its own', () => {
    const [a, b] = [new Hinted(), new Hinted()];
    const [outer, inner] = [new VBoxLayout(mount(new Widget())), new HBoxLayout()];
    for (const widget of [a, b]) inner.addWidget(widget);
    outer.addLayout(inner);
    const gap = () => rectOf(b)[0] - rectOf(a)[2];
    outer.setSpacing(12);
    expect(gap()).toBe(12);
    inner.setSpacing(2);
    expect(gap()).toBe(2);
  });

  test('items are inserted, counted, stretched and removed by place', () => {
    const [a, b, c] = [new Hinted(), new Hinted(), new Hinted()];
    const { layout } = mount(fill(new Widget(), HBoxLayout, a, c), { width: '300px' });
    layout.insertWidget(1, b);
    layout.insertSpacing(0, 10);
    layout.setStretch(2, 1);
    expect([layout.count, layout.indexOf(c)]).toEqual([4, 3]);
    expect([a, b, c].map((widget) => rectOf(widget)[0])).toEqual([10, 60, 250]);
    const spacer = new SpacerItem(40, 35, 'Fixed', 'Minimum');
    layout.addSpacerItem(spacer);
    expect(rectOf(b)).toEqual([60, 0, 150, 35]);
    layout.removeItem(spacer);
    expect(rectOf(b)).toEqual([60, 0, 190, 20]);
  });

  test('an expanding spacer takes the spare room of a grid', () => {
    const [a, b] = [new Hinted(), new Hinted()];
    const grid = new GridLayout(mount(new Widget(), { width: '300px' }));
    grid.addWidget(a, 0, 0);
    grid.addItem(new SpacerItem(40, 20, 'Expanding'), 0, 1);
    grid.addWidget(b, 0, 2);
    expect([widthsOf(a, b), rectOf(b)[0]]).toEqual([[50, 50], 250]);
  });

  test("one item's maximum does not squeeze the row of a taller one", () => {
    const [tall, flat, below] = [new Label('a\nb\nc'), new Hinted(), new Hinted()];
    flat.setMaximumHeight(23);
    const row = new HBoxLayout();
    for (const widget of [tall, flat]) row.addWidget(widget);
    const column = new VBoxLayout(mount(new Widget()));
    column.addLayout(row);
    column.addWidget(below);
    expect(rectOf(below)[1]).toBeGreaterThanOrEqual(Math.max(40, tall.height));
  });
});
