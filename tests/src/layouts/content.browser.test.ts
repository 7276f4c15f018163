// Qt's vectors in tests/qt cover widgets with size hints in a box of a set size. These are the rest.
import { GridLayout, HBoxLayout, htmlNode, VBoxLayout, Widget } from 'slotkit';
import { describe, expect, test } from 'vitest';
import { fill, heightsOf, Hinted, mount, rectOf, widthsOf } from '../widgets.js';

/** Like two words of text: 100 x 20 on one line, or 50 x 40 when it wraps. */
function words(horizontal = 'Preferred', vertical = 'Preferred') {
  const word = () => htmlNode('div', { style: 'float: left; width: 50px; height: 20px' });
  const widget = new Widget();
  widget.append(htmlNode('div', { style: 'display: flow-root' }, word(), word()));
  widget.setSizePolicy(horizontal, vertical);
  return widget;
}

const sized = (width, height) => ({ width: `${width}px`, height: `${height}px` });
const alone = {
  HBoxLayout: (widget) => fill(new Widget(), HBoxLayout, widget),
  'HBoxLayout with stretch': (widget) => fill(new Widget(), HBoxLayout, [widget, 1]),
  VBoxLayout: (widget) => fill(new Widget(), VBoxLayout, widget),
  'VBoxLayout with stretch': (widget) => fill(new Widget(), VBoxLayout, [widget, 1]),
  GridLayout: (widget) => fill(new Widget(), GridLayout, [widget, 0, 0]),
};

describe.each(Object.keys(alone))('a widget sized by its content, in %s', (kind) => {
  test.each([
    ['Fixed', 100, 100, 20],
    ['Minimum', 100, 300, 200],
    ['Maximum', 70, 100, 20],
    ['Preferred', 70, 300, 200],
    ['Expanding', 70, 300, 200],
    ['MinimumExpanding', 100, 300, 200],
    ['Ignored', 70, 300, 200],
  ])('%s is %i wide in 70, and %i x %i in 300 x 200', (policy, narrow, width, height) => {
    const widget = words(policy, policy);
    const top = mount(alone[kind](widget), sized(300, 200));
    expect(rectOf(widget).slice(2)).toEqual([width, height]);
    top.style.width = '70px';
    expect(widthsOf(widget)).toEqual([narrow]);
  });

  test.each([
    [150, 150, 150],
    [0, 60, 60],
    [0, Infinity, 300],
    [400, Infinity, 400],
  ])('limits of %d and %d make it %i wide', (min, max, width) => {
    const widget = words();
    widget.setMinimumWidth(min);
    widget.setMaximumWidth(max);
    mount(alone[kind](widget), sized(300, 200));
    expect(widthsOf(widget)).toEqual([width]);
  });

  test('a minimum of 0 is no minimum, so a Fixed widget still does not shrink', () => {
    const widgets = [words(), new Hinted(100, 20)];
    for (const widget of widgets) {
      widget.setSizePolicy('Fixed', 'Fixed');
      widget.setMinimumWidth(0);
      mount(alone[kind](widget), sized(70, 200));
    }
    expect(widthsOf(...widgets)).toEqual([100, 100]);
  });
});

test.each(['HBoxLayout', 'GridLayout'])('in %s only Ignored squeezes its content', (kind) => {
  const widgets = [words('Preferred', 'Fixed'), words('Ignored', 'Ignored')];
  for (const widget of widgets) mount(alone[kind](widget), sized(30, 10));
  expect(widthsOf(...widgets)).toEqual([50, 30]);
  expect(heightsOf(...widgets)).toEqual([40, 10]);
});

describe('beside others', () => {
  test('an expanding widget takes all the spare room', () => {
    const widgets = [words(), words('Expanding'), words('Fixed'), new Hinted(30)];
    mount(fill(new Widget(), HBoxLayout, ...widgets), sized(500, 50));
    expect(widthsOf(...widgets)).toEqual([100, 270, 100, 30]);
  });

  test('stretch shares the room exactly', () => {
    const [a, b] = [words(), new Widget()];
    mount(fill(new Widget(), HBoxLayout, [a, 1], [b, 3]), sized(400, 50));
    expect(widthsOf(a, b)).toEqual([100, 300]);
  });

  test('a nested row that holds a Fixed widget still grows', () => {
    const [fixed, growing] = [words('Fixed'), words('Expanding')];
    const top = fill(new Widget(), HBoxLayout);
    const inner = new HBoxLayout();
    inner.setSpacing(0);
    inner.addWidget(fixed);
    inner.addWidget(growing);
    top.layout.addLayout(inner);
    mount(top, sized(400, 50));
    expect(widthsOf(fixed, growing)).toEqual([100, 300]);
  });

  test('an aligned widget keeps its own size', () => {
    const widget = words();
    const alignment = { horizontal: 'end', vertical: 'center' };
    mount(fill(new Widget(), HBoxLayout, [widget, 0, alignment]), sized(300, 100));
    expect(rectOf(widget)).toEqual([200, 40, 100, 20]);
  });
});

describe('in a widget with no size of its own', () => {
  test.each([
    ['HBoxLayout', HBoxLayout, [], [], [130, 50]],
    ['HBoxLayout with stretch', HBoxLayout, [1], [], [130, 50]],
    ['VBoxLayout', VBoxLayout, [], [], [80, 70]],
    ['VBoxLayout with stretch', VBoxLayout, [1], [], [80, 70]],
    ['GridLayout', GridLayout, [0, 0], [1, 0], [80, 100]],
  ])('%s has room for every size hint', (_kind, Layout, first, second, size) => {
    const [a, b] = [new Hinted(50, 20), new Hinted(80, 50)];
    const top = fill(new Widget(), Layout, [a, ...first], [b, ...second]);
    expect(rectOf(mount(top, { position: 'absolute' })).slice(2)).toEqual(size);
  });

  test('a column is as tall as its rows, spacing and margins', () => {
    const top = fill(new Widget(), VBoxLayout, words('Preferred', 'Expanding'), new Hinted(10, 30));
    top.layout.addSpacing(7);
    top.layout.addStretch();
    top.layout.setSpacing(5);
    top.layout.setContentsMargins(0, 1, 0, 2);
    expect(heightsOf(mount(top))).toEqual([20 + 5 + 30 + 7 + 3]);
  });

  test('panels with margins keep the height of their content', () => {
    const panels = [20, 60].map((height) => fill(new Widget(), VBoxLayout, new Hinted(10, height)));
    for (const panel of panels) panel.layout.setContentsMargins(5, 5, 5, 5);
    mount(fill(new Widget(), VBoxLayout, ...panels));
    expect(heightsOf(...panels)).toEqual([30, 70]);
  });
});
