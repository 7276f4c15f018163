import { CheckBox, ComboBox, Label, LineEdit, ListWidget, Palette, PushButton } from 'slotkit';
import { processEvents, VBoxLayout, Widget } from 'slotkit';
import { expect, test } from 'vitest';
import { fill, mountColumn } from '../../widgets.js';

const [RED, BLUE, NONE] = ['rgb(255, 0, 0)', 'rgb(0, 0, 255)', 'rgba(0, 0, 0, 0)'];

function paint(widget, role, color) {
  const { palette } = widget;
  palette.setColor(role, color);
  widget.setPalette(palette);
  processEvents();
}

const backgroundOf = (widget) => getComputedStyle(widget.native ?? widget).backgroundColor;
const inkOf = (widget) => getComputedStyle(widget.native ?? widget).color;

test.each([
  ['WindowText', ['label text', 'box text']],
  ['Base', ['field background', 'list background']],
  ['Text', ['field text', 'list text']],
  ['Button', ['button background', 'combo background']],
  ['ButtonText', ['button text', 'combo text']],
  ['Window', []],
])("a parent's %s colours %j, and nothing else", (role, expected) => {
  const [label, box, field] = [new Label('A'), new CheckBox('B'), new LineEdit()];
  const [list, button, combo] = [new ListWidget(), new PushButton('C'), new ComboBox()];
  const parent = fill(new Widget(), VBoxLayout, label, box, field, list, button, combo);
  mountColumn(parent);
  paint(parent, role, 'red');
  const parts = { label, box: box.querySelector('label'), field, list, button, combo };
  const coloured = Object.entries(parts).flatMap(([name, part]) => [
    ...(inkOf(part) === RED ? [`${name} text`] : []),
    ...(backgroundOf(part) === RED ? [`${name} background`] : []),
  ]);
  expect(coloured).toEqual(expected);
});

test('a child fills its background when it is asked to, and a window at once', () => {
  const child = new Widget();
  const top = mountColumn(child);
  paint(top, 'Window', 'red');
  expect([top, child].map(backgroundOf)).toEqual([RED, NONE]);
  child.setAutoFillBackground(true);
  paint(top, 'Dark', 'blue');
  expect(backgroundOf(child)).toBe(RED);
  child.setBackgroundRole('Dark');
  processEvents();
  expect(backgroundOf(child)).toBe(BLUE);
  child.setAutoFillBackground(false);
  processEvents();
  expect(backgroundOf(child)).toBe(NONE);
});

test("a palette is a value, and a child's own roles win over those that it inherits", () => {
  const [own, heir] = [new Label('A'), new Label('B')];
  const top = mountColumn(own, heir);
  paint(own, 'WindowText', 'blue');
  paint(heir, 'Base', 'blue');
  paint(top, 'WindowText', 'red');
  top.palette.setColor('WindowText', 'green');
  expect([own, heir].map(inkOf)).toEqual([BLUE, RED]);
  expect(heir.palette.color('WindowText')).toBe('red');
  expect(new Palette(heir.palette).color('WindowText')).toBe('red');
  own.setPalette(new Palette());
  processEvents();
  expect(inkOf(own)).toBe(RED);
});

test('a palette from one colour has text that shows on it', () => {
  expect(['navy', 'yellow'].map((color) => new Palette(color).color('ButtonText'))).toEqual([
    '#ffffff',
    '#000000',
  ]);
});

test('a wrong role or colour throws', () => {
  expect(() => new Palette().setColor('Background', 'red')).toThrow('"Background"');
  expect(() => new Palette().setColor('Window', 'darkYellow')).toThrow('GlobalColor');
});
