import { Frame, Label, Pixmap, LcdNumber, LineEdit, processEvents, Widget } from 'slotkit';
import { describe, expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { heightsOf, mount, mountColumn } from '../widgets.js';
import { logOf } from './support.js';

describe('Label', () => {
  test('shows markup and an & as text', () => {
    const label = mount(new Label('<b>R&D</b>'));
    expect([label.textContent, label.children.length]).toEqual(['<b>R&D</b>', 0]);
  });

  function ownWidget() {
    const widget = new Widget();
    widget.setFocusPolicy('StrongFocus');
    widget.setAccessibleRole('application');
    return widget;
  }

  test.each([
    ['a control', () => new LineEdit(), (edit) => edit.native.labels[0].textContent],
    ['any widget', ownWidget, (widget) => widget.ariaLabel],
  ])('names %s as its buddy, and focuses it by click and mnemonic', async (_kind, make, nameOf) => {
    const [label, buddy, other] = [new Label('Old'), make(), new LineEdit()];
    label.setBuddy(buddy);
    mountColumn(label, buddy, other);
    label.setText('&Name');
    await mouse.click(label.firstElementChild);
    expect([buddy.hasFocus, nameOf(buddy)]).toEqual([true, 'Name']);
    other.focus();
    await keyboard.press('Alt+n');
    expect(buddy.hasFocus).toBe(true);
  });

  test('puts its text where the alignment says', () => {
    const label = new Label('x');
    label.setAlignment({ horizontal: 'end', vertical: 'end' });
    const outer = mount(label, { width: '200px', height: '100px' }).getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(label);
    const { right, bottom } = range.getBoundingClientRect();
    expect(Math.max(outer.right - right, outer.bottom - bottom)).toBeLessThan(3);
  });

  test('wraps unless it is told not to', () => {
    const label = mount(new Label('one two'), { width: '10px' });
    const [wrapped] = heightsOf(label);
    label.setWordWrap(false);
    expect(heightsOf(label)[0]).toBeCloseTo(wrapped / 2, -0.5);
  });
});

describe('LcdNumber', () => {
  function shapeOf(value, isZeroPadded = false) {
    const lcd = new LcdNumber();
    lcd.setZeroPadded(isZeroPadded);
    lcd.display(value);
    return mount(lcd).querySelector('path').getAttribute('d');
  }

  // The texts are those that Qt 6.11 shows.
  test.each([
    [0, '    0'],
    [3.14, ' 3.14'],
    [3.14159265, '3.142'],
    [-3.14159, '-3.14'],
    [12345.678, '12346'],
    [0.001234, '0.001'],
    [0.00001234, '1e-05'],
    [99999.7, '1 e05'],
    ['1234567', '34567'],
  ])('shows %s as "%s"', (value, text) => {
    expect(shapeOf(value)).toBe(shapeOf(text));
  });

  test('pads with zeros only when asked', () => {
    expect([shapeOf(7, true), shapeOf(-12, true)]).toEqual([shapeOf('00007'), shapeOf('-0012')]);
    expect(shapeOf(7)).not.toBe(shapeOf('00007'));
  });

  test('keeps its digits when a number does not fit, and says so', () => {
    const lcd = new LcdNumber(3);
    const log = logOf(lcd, 'overflow');
    lcd.setAccessibleName('Score');
    for (const value of [-12, -123, 1e300, 1000]) lcd.display(value);
    expect([mount(lcd).ariaLabel, lcd.value, log.length]).toEqual(['Score: -12', 1000, 3]);
    expect([lcd.checkOverflow(999), lcd.checkOverflow(1000)]).toEqual([false, true]);
  });

  test('gives each character that it knows a shape of its own, and any other a blank', () => {
    const lcd = mount(new LcdNumber(1));
    function shapeOf(character) {
      lcd.display(character);
      processEvents();
      return lcd.querySelector('path:last-child').getAttribute('d');
    }
    const known = [..."0123456789-.:'AbCdEFHLPrUYhou"];
    expect(new Set([...known, ' '].map(shapeOf)).size).toBe(known.length + 1);
    expect(shapeOf('W')).toBe('');
  });

  test('has digits of the size of the text, which grow and shrink with the widget', () => {
    const lcd = new LcdNumber(2);
    const scale = () => lcd.firstChild.getScreenCTM().a;
    mount(lcd, { fontSize: '15px', width: 'fit-content' });
    expect([lcd.offsetWidth, lcd.offsetHeight, scale()]).toEqual([30, 24, 1]);
    for (const factor of [4, 0.5]) {
      lcd.resize(30 * factor, 24 * factor);
      processEvents();
      expect(scale()).toBe(factor);
    }
  });
});

test('a Frame takes a shape and a shadow as one style', () => {
  const frame = new Frame();
  frame.setFrameStyle(['Panel', 'Sunken']);
  const { borderTopColor, borderBottomColor } = getComputedStyle(mount(frame));
  expect([frame.frameShape, frame.frameShadow, frame.clientTop]).toEqual(['Panel', 'Sunken', 1]);
  expect(borderTopColor).not.toBe(borderBottomColor);
  frame.setFrameStyle('Box');
  expect(frame.frameStyle).toEqual(['Box', 'Plain']);
  expect(() => frame.setFrameStyle(['Box', 'Deep'])).toThrow('"Deep" is no frame style');
});

test('a Frame has a border or is a line, of the width that it is given', () => {
  const [box, line] = [new Frame(), new Frame()];
  box.setFrameShape('Box');
  box.setLineWidth(3);
  line.setFrameShape('HLine');
  mountColumn(box, line).style.height = '100px';
  expect([box.clientLeft, ...heightsOf(box, line)]).toEqual([3, 99, 1]);
});

describe('a Label with a pixmap', () => {
  function pictured() {
    const [label, pixmap] = [new Label('Text'), new Pixmap(40, 20)];
    pixmap.fill('red');
    label.setPixmap(pixmap);
    pixmap.fill('blue');
    return label;
  }

  test('shows a copy in place of its text, at its size, until it gets a text', () => {
    const label = pictured();
    label.setAccessibleName('Flag');
    mountColumn(label);
    const canvas = label.querySelector('canvas');
    expect([...canvas.getContext('2d').getImageData(0, 0, 1, 1).data]).toEqual([255, 0, 0, 255]);
    expect([label.text, label.role, label.offsetHeight, canvas.offsetWidth]).toEqual([
      '',
      'img',
      20,
      40,
    ]);
    label.setText('Back');
    processEvents();
    expect([label.pixmap, label.role, label.innerHTML]).toEqual([null, null, 'Back']);
    expect(() => label.setPixmap(Promise.resolve())).toThrow('await Pixmap.load');
  });

  test.each([
    [200, 90],
    [10, 8],
  ])('with scaled contents fills %i by %i', (width, height) => {
    const label = pictured();
    label.setScaledContents(true);
    label.setFixedSize(width, height);
    mountColumn(label);
    const canvas = label.querySelector('canvas');
    expect([canvas.offsetWidth, canvas.offsetHeight, label.pixmap.width]).toEqual([
      width,
      height,
      40,
    ]);
  });
});
