import { GridLayout, HBoxLayout, VBoxLayout, Widget } from 'slotkit';
import { expect, test } from 'vitest';
import differences from './layouts-differences.json';
import named from './layouts-named.json';
import random from './layouts-random.json';

class Hinted extends Widget {
  sizeHint() {
    return this.hint;
  }
}

function buildWidget({ id, hint, min = [], max = [], policy = [], hidden }) {
  const widget = new Hinted();
  widget.objectName = id;
  widget.hint = { width: hint[0], height: hint[1] };
  widget.setSizePolicy(policy[0] ?? 'Preferred', policy[1] ?? 'Preferred');
  if (min[0] != null) widget.setMinimumWidth(min[0]);
  if (min[1] != null) widget.setMinimumHeight(min[1]);
  if (max[0] != null) widget.setMaximumWidth(max[0]);
  if (max[1] != null) widget.setMaximumHeight(max[1]);
  if (hidden) widget.hide();
  return widget;
}

function buildLayout({ type, items, spacing = 0, margins = [0, 0, 0, 0], ...grid }) {
  const layout = new { hbox: HBoxLayout, vbox: VBoxLayout, grid: GridLayout }[type]();
  layout.setSpacing(spacing);
  layout.setContentsMargins(...margins);
  grid.rowStretch?.forEach((stretch, i) => layout.setRowStretch(i, stretch));
  grid.columnStretch?.forEach((stretch, i) => layout.setColumnStretch(i, stretch));
  for (const item of items) {
    const [row, col, rowSpan, colSpan] = item.cell ?? [];
    const place = item.cell ? [row, col, rowSpan, colSpan] : [item.stretch];
    const align = { horizontal: item.align?.[0], vertical: item.align?.[1] };
    if (item.type === 'stretch') layout.addStretch(item.stretch);
    else if (item.type === 'spacing') layout.addSpacing(item.size);
    else if (item.type === 'widget') layout.addWidget(buildWidget(item), ...place, align);
    else layout.addLayout(buildLayout(item), ...place);
  }
  return layout;
}

/** Whether every edge of every widget is within a pixel of where Qt put it. */
function matchesQt({ size, layout, rects }, dir = 'ltr') {
  const top = new Widget();
  top.dir = dir;
  Object.assign(top.style, { width: `${size[0]}px`, height: `${size[1]}px` });
  top.setLayout(buildLayout(layout));
  document.body.append(top);
  const origin = top.getBoundingClientRect();
  const matches = Object.entries(rects).every(([id, [x, y, width, height]]) => {
    const box = top.findChild(id).getBoundingClientRect();
    const start = dir === 'ltr' ? box.left - origin.left : origin.right - box.right;
    const edges = [start, start + box.width, box.top - origin.top, box.bottom - origin.top];
    return [x, x + width, y, y + height].every((edge, i) => Math.abs(edge - edges[i]) <= 1);
  });
  top.destroy();
  return matches;
}

const differing = (cases, dir) =>
  cases.filter((one) => !matchesQt(one, dir)).map(({ name }) => name);

test('the named layouts land where Qt puts them', () => {
  expect(differing(named.cases)).toEqual([]);
});

test('the random layouts land where Qt puts them', () => {
  expect(differing(random.cases)).toEqual([]);
});

test('right to left, the named layouts are mirrored', () => {
  expect(differing(named.cases, 'rtl')).toEqual([]);
});

test('outside the supported subset, exactly these cases differ from Qt', () => {
  expect(differing(differences.cases)).toEqual([
    'below-minimum',
    'leftover-remainder',
    'leftover-beside-spacing',
    'squeezed-grid',
    'capped-track',
    'span-too-large',
    'hidden-stretch',
  ]);
});
