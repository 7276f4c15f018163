import { GridLayout, HBoxLayout, LineEdit, processEvents, VBoxLayout, Widget } from 'slotkit';
import { describe, expect, test, vi } from 'vitest';
import { fill, Hinted, mount, rectOf, widthsOf } from '../widgets.js';

const SIZE = { width: '300px', height: '60px' };

function row(count = 3) {
  const widgets = Array.from({ length: count }, () => new Hinted());
  const top = mount(fill(new Widget(), HBoxLayout, ...widgets), SIZE);
  return { top, layout: top.layout, widgets };
}

describe('after showing', () => {
  test.each([
    ['hidden', (widget) => widget.hide()],
    ['removed', (widget, layout) => layout.removeWidget(widget)],
    ['destroyed', (widget) => widget.destroy()],
    ['orphaned', (widget) => widget.setParent(null)],
    ['added to another layout', (widget) => new HBoxLayout().addWidget(widget)],
  ])('a widget that is %s gives up its room and its spacing', (_way, act) => {
    const { layout, widgets } = row();
    layout.setSpacing(10);
    act(widgets[1], layout);
    expect(widthsOf(widgets[0], widgets[2])).toEqual([145, 145]);
  });

  test('a widget that is shown again returns to its place', () => {
    const { widgets } = row();
    widgets[1].hide();
    processEvents();
    widgets[1].show();
    expect(rectOf(widgets[1])).toEqual([100, 0, 100, 60]);
  });

  test('a removed widget stays a child, and loses the styles of the layout', () => {
    const { top, layout, widgets } = row();
    layout.removeWidget(widgets[0]);
    expect([widgets[0].parent === top, rectOf(widgets[0]).slice(2)]).toEqual([true, [50, 20]]);
  });

  test('adding a widget again moves it to the end', () => {
    const { layout, widgets } = row();
    layout.addWidget(widgets[0]);
    expect(widgets.map((widget) => rectOf(widget)[0])).toEqual([200, 0, 100]);
  });

  test('policies, limits and size hints take effect', () => {
    const [a, b, c] = row().widgets;
    a.setSizePolicy('Fixed', 'Fixed');
    b.setMaximumWidth(70);
    expect(widthsOf(a, b, c)).toEqual([50, 70, 180]);
    a.hint = { width: 10, height: 10 };
    a.updateGeometry();
    expect(widthsOf(a, b, c)).toEqual([10, 70, 220]);
  });

  test('a change leaves the focus where it is', () => {
    const { layout, widgets } = row();
    const edit = new LineEdit();
    layout.addWidget(edit);
    edit.focus();
    widgets[0].destroy();
    layout.addWidget(new Hinted());
    processEvents();
    expect(document.activeElement).toBe(edit.native);
  });

  test('a nested layout with nothing to show takes no room', () => {
    const { layout, widgets } = row(1);
    const [inner, child] = [new VBoxLayout(), new Hinted()];
    inner.setContentsMargins(9, 9, 9, 9);
    inner.addWidget(child);
    layout.addLayout(inner);
    expect(widthsOf(widgets[0])).toEqual([150]);
    child.hide();
    expect(widthsOf(widgets[0])).toEqual([300]);
    child.show();
    expect(widthsOf(widgets[0])).toEqual([150]);
  });

  test('a destroyed layout leaves its widgets, and room for another layout', () => {
    const { top, layout, widgets } = row(2);
    layout.destroy();
    expect(rectOf(widgets[1])).toEqual([0, 20, 300, 20]);
    fill(top, VBoxLayout, ...widgets.toReversed());
    expect(rectOf(widgets[0])).toEqual([0, 30, 300, 30]);
  });

  test('a layout takes its widgets along to another widget', () => {
    const { layout, widgets } = row(2);
    const other = mount(new Widget(), { width: '120px' });
    other.setLayout(layout);
    expect([widgets[0].parent === other, widthsOf(...widgets)]).toEqual([true, [60, 60]]);
  });
});

describe('widgets with layouts, inside layouts', () => {
  test('stretch counts their margins as part of their size', () => {
    const panels = [0, 1].map(() => fill(new Widget(), VBoxLayout, new Hinted()));
    for (const panel of panels) panel.layout.setContentsMargins(12, 0, 12, 0);
    mount(fill(new Widget(), HBoxLayout, [panels[0], 1], [panels[1], 2]), SIZE);
    expect(widthsOf(...panels)).toEqual([100, 200]);
  });

  test('a minimum or an expanding policy deep inside reaches the top', () => {
    const { layout, widgets } = row(1);
    const deep = new Hinted();
    layout.addWidget(fill(new Widget(), VBoxLayout, fill(new Widget(), GridLayout, [deep, 0, 0])));
    expect(widthsOf(widgets[0], deep)).toEqual([150, 150]);
    deep.setSizePolicy('Expanding', 'Preferred');
    expect(widthsOf(widgets[0], deep)).toEqual([50, 250]);
    deep.setMinimumWidth(280);
    expect(widthsOf(widgets[0], deep)).toEqual([20, 280]);
  });
});

describe('a layout that has no widget yet', () => {
  test('hands its widgets, nested ones too, to the widget that takes it', () => {
    const [outer, inner, child, top] = [
      new VBoxLayout(),
      new HBoxLayout(),
      new Hinted(),
      new Widget(),
    ];
    inner.addWidget(child);
    outer.addLayout(inner);
    child.setParent(mount(new Widget()));
    expect(child.checkVisibility()).toBe(false);
    top.setLayout(outer);
    mount(top, SIZE);
    expect([child.parent === top, rectOf(child)]).toEqual([true, [0, 0, 300, 60]]);
  });

  test('forgets a widget that is destroyed, or added to another layout', () => {
    const [layout, top] = [new HBoxLayout(), new Widget()];
    const [gone, taken, kept] = [new Hinted(), new Hinted(), new Hinted()];
    for (const widget of [gone, taken, kept]) layout.addWidget(widget);
    gone.destroy();
    const other = fill(new Widget(), VBoxLayout, taken);
    top.setLayout(layout);
    mount(top, SIZE);
    expect([taken.parent === other, widthsOf(kept)]).toEqual([true, [300]]);
  });
});

test('right to left, a grid is mirrored and its margins are not, as in Qt', () => {
  const [a, b] = [new Hinted(10, 10), new Hinted(10, 10)];
  const top = fill(new Widget(), GridLayout, [a, 0, 0], [b, 0, 1]);
  top.layout.setContentsMargins(30, 0, 10, 0);
  mount(top, { width: '200px' }).dir = 'rtl';
  expect([rectOf(a)[0], rectOf(b)[0]]).toEqual([110, 30]);
});

test.each([
  ['a box', () => new VBoxLayout(), (layout, widget) => layout.addWidget(widget)],
  ['a grid', () => new GridLayout(), (layout, widget, i) => layout.addWidget(widget, i, 0)],
])('%s of 2,000 widgets asks each for its size a few times only', (_kind, make, add) => {
  const [top, layout, sizeHint] = [
    mount(new Widget()),
    make(),
    vi.fn(() => ({ width: 1, height: 1 })),
  ];
  top.setLayout(layout);
  for (let i = 0; i < 2000; i++) add(layout, Object.assign(new Widget(), { sizeHint }), i);
  expect(rectOf(top)[3]).toBe(2000 + 1999 * layout.spacing);
  expect(sizeHint.mock.calls.length).toBeLessThan(2000 * 10);
});

test.each([
  [() => new HBoxLayout().addWidget(document.createElement('p')), /takes a Widget/],
  [() => new HBoxLayout().addLayout(new Widget()), /takes a layout/],
  [() => new GridLayout().addWidget(new Widget(), -1, 0), /count from 0.*-1/],
  [() => new HBoxLayout().addWidget(new Widget(), { horizontal: 'end' }), /takes a number/],
  [() => new HBoxLayout().addWidget(new Widget(), 0, 'AlignRight'), /"AlignRight" is no alignment/],
  [() => new GridLayout().addWidget(new Widget(), 0, 0, { vertical: 'top' }), /"top".*start/],
  [() => new HBoxLayout().setContentsMargins(5), /setContentsMargins\(\) takes a number/],
  [() => new HBoxLayout().setSpacing('6px'), /setSpacing\(\) takes a number/],
  [() => new Widget().setFixedSize({ width: 400, height: 300 }), /limit of width is a number/],
  [() => new Widget().setMinimumSize(400), /limit of height is a number/],
  [() => new Widget().setSizePolicy('fixed', 'Fixed'), /"fixed".*Fixed, Minimum/],
  [() => new HBoxLayout(new HBoxLayout(new Widget()).parentWidget), /already has a layout/],
])('%s names its mistake', (mistake, message) => {
  expect(mistake).toThrow(message);
});
