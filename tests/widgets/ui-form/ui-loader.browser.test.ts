import fc from 'fast-check';
import { Dialog, Label, MainWindow, PlainTextEdit, Signal, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { UiLoader } from 'slotkit/ui-form';
import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { axeViolations, keyboard, nextFrame } from '../../support/input.js';
import logbook from './fixtures/logbook.ui?raw';
import settings from './fixtures/settings.ui?raw';
import voyage from './fixtures/voyage.ui?raw';
import { column, connections, form, rect, widget } from './xml.js';

async function show(input, loader = new UiLoader()) {
  const top = loader.load(input);
  document.body.append(top);
  onTestFinished(() => top.destroy());
  await nextFrame();
  return { top, warnings: loader.warnings, find: (name) => top.findChild(name) };
}

const load = (input) => () => new UiLoader().load(input);

describe('a form', () => {
  test('has its designed size, no warning and no accessibility violation that the file avoids', async () => {
    const { top, warnings } = await show(settings);
    expect([top.width, top.height, warnings]).toEqual([380, 330, []]);
    // The file gives some of its fields no buddy.
    expect(
      (await axeViolations(top)).filter((one) => !/label|select-name/.test(JSON.stringify(one))),
    ).toEqual([]);
  });

  test('goes into the parent that it is given', () => {
    const parent = new Widget();
    expect(new UiLoader().load(settings, parent).parent).toBe(parent);
  });

  test('follows its tab order and its buddies', async () => {
    const { find } = await show(settings);
    find('volume').focus();
    await keyboard.press('Alt+n');
    expect(find('name').hasFocus).toBe(true);
    await keyboard.press('Tab');
    expect(find('depth').hasFocus).toBe(true);
  });

  test('has its button groups, items, headers and cells', async () => {
    const dialog = await show(settings);
    dialog.find('horn').setChecked(true);
    expect(['bell', 'once'].map((name) => dialog.find(name).isChecked)).toEqual([false, true]);
    expect(dialog.find('remarks').plainText).toBe('Tide & wind\nFog');
    const { find } = await show(logbook);
    expect([find('ports').currentItem.text, find('legs').item(1, 1).text]).toEqual(['Cork', '42']);
    expect(find('legs').innerText).toMatch(/From[^]*Tue/);
  });

  test('has its menus, groups of actions and shortcuts', async () => {
    const { find } = await show(logbook);
    const texts = (name) => find(name).actions.map(({ text }) => text);
    expect(texts('menuFile')).toEqual(['&Clear', 'S&peed', '', '&Quit']);
    find('actionFast').trigger();
    expect(find('actionSlow').isChecked).toBe(false);
    find('sail').focus();
    await keyboard.press('Control+k');
    expect(find('ports').count).toBe(0);
  });

  test('lays a raised widget over its siblings', async () => {
    const [a, b] = ['a', 'b'].map((name) =>
      widget('QLabel', name, { geometry: rect(0, 0, 50, 50) }),
    );
    const { find } = await show(form(`${a}${b}<zorder>b</zorder><zorder>a</zorder>`));
    const { x, y } = find('a').getBoundingClientRect();
    expect(document.elementFromPoint(x + 9, y + 9)).toBe(find('a'));
  });

  test('that is a dialog can also run as a modal one', async () => {
    const dialog = new UiLoader().load(settings);
    onTestFinished(() => dialog.destroy());
    dialog.setWindowFlags('Dialog');
    const answer = dialog.exec();
    expect(dialog.querySelector('dialog:modal')).toContainElement(dialog.findChild('buttons'));
    dialog.findChild('buttons').button('Ok').click();
    expect(await answer).toBe('accepted');
  });
});

describe('the controls of a first course', () => {
  test('have their dates, palettes, frames and pages, and no warning', async () => {
    const { find, warnings } = await show(voyage);
    expect(warnings).toEqual([]);
    expect(['departure', 'tide', 'logged'].map((name) => find(name).native.value)).toEqual([
      '2024-03-05',
      '09:30',
      '2024-03-05T09:30',
    ]);
    const { color, backgroundColor, textAlign } = getComputedStyle(find('pressure'));
    expect([color, backgroundColor, textAlign]).toEqual([
      'rgb(120, 40, 0)',
      'rgb(255, 240, 200)',
      'center',
    ]);
    expect(find('pressure').frameStyle).toEqual(['WinPanel', 'Sunken']);
    expect([find('fore').isVisible, find('aft').isVisible]).toEqual([true, false]);
    expect([find('grid').spacing, find('heading').x, find('tools').innerText]).toEqual([
      8,
      14,
      'New Voyage',
    ]);
  });

  test('have the states of their items, and every edit trigger', async () => {
    const { find } = await show(voyage);
    const [water, , rum] = [0, 1, 2].map((row) => find('stores').item(row));
    expect([water.checkState, water.font.bold, rum.flags, rum.data('Foreground')]).toEqual([
      'Checked',
      true,
      [],
      'rgb(170 0 0 / 1)',
    ]);
    expect(find('crew').item(1, 0).checkState).toBe('PartiallyChecked');
    find('crew').setCurrentCell(0, 0);
    await nextFrame();
    expect(find('crew').querySelector('input[type=text], input:not([type])')).not.toBe(null);
  });

  test("send what Qt's signals carry", async () => {
    const { find } = await show(voyage);
    find('departure').setDate('2025-06-07');
    find('heading').setRange(5, 50);
    find('lights').setCheckState('Checked');
    find('lights').setCheckState('PartiallyChecked');
    find('crew').cellClicked.emit({ row: 7, column: 0 });
    expect([
      find('arrival').native.value,
      find('progress').minimum,
      find('progress').maximum,
    ]).toEqual(['2025-06-07', 5, 50]);
    expect(find('notes').plainText).toBe('2\n1\n7');
  });
});

describe('connections', () => {
  test("work with no script, under the file's names", async () => {
    const { top, find } = await show(settings);
    const accepted = new SignalSpy(top.accepted);
    find('volume').focus();
    await keyboard.press('ArrowRight');
    await userEvent.click(find('locked').native);
    expect([find('level').value, find('depth').isEnabled, find('name').hasFocus]).toEqual([
      5,
      false,
      true,
    ]);
    expect(find('locked').connections.map(({ slotName }) => slotName)).toEqual(
      expect.arrayContaining(['setDisabled', 'setFocus', 'setNum']),
    );
    await userEvent.click(find('buttons').button('Ok').native);
    expect([accepted.values.length, top.isVisible]).toEqual([1, false]);
  });

  test.each([
    'setHTMLUnsafe(QString)',
    'insertAdjacentHTML(QString)',
    'remove()',
    'click()',
    'setEnabled()',
    'constructor()',
    'setWindowModified()',
  ])('cannot reach %s', async (slot) => {
    const loader = new UiLoader();
    loader.registerCustomWidget('Form', class extends MainWindow {});
    const text = form(
      widget('QLineEdit', 'edit'),
      connections(`edit textChanged(QString) Form ${slot}`),
    );
    const { find, warnings } = await show(text.replace('QWidget', 'QMainWindow'), loader);
    expect(find('edit').connections).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('there is no such slot')]);
  });

  test('that name nothing, or do not fit, are left out', async () => {
    const lines = [
      'x clicked() go hide()',
      'go rang() go hide()',
      'go clicked() go setText(QString)',
    ];
    const { warnings } = await show(form(widget('QPushButton', 'go'), connections(...lines)));
    expect(warnings.map((warning) => warning.split(': ')[1])).toEqual([
      'the form has no "x".',
      'the arguments differ.',
      'there is no such signal.',
    ]);
  });
});

describe("a program's own classes", () => {
  class Logbook extends MainWindow {
    heard = [];
    castOff() {
      this.heard.push('castOff');
    }
    on_sail_clicked() {
      this.heard.push('by name');
    }
    on_anchor_clicked() {}
  }

  test('get the slots that the file names, and those named on_object_signal', async () => {
    const loader = new UiLoader();
    loader.registerCustomWidget('MainWindow', Logbook);
    const { top, find, warnings } = await show(logbook, loader);
    await userEvent.click(find('sail').native);
    expect(top.heard).toEqual(['castOff', 'by name']);
    expect(warnings.filter((warning) => /slot/.test(warning))).toEqual([
      'The slot on_anchor_clicked() matches no signal of the form.',
    ]);
  });

  test('can be set up in place, if they extend the right class', () => {
    const top = new Logbook();
    new UiLoader().setupUi(top, logbook);
    top.findChild('sail').click();
    expect(top.heard).toEqual(['castOff', 'by name']);
    expect(() => new UiLoader().setupUi(new Dialog(), logbook)).toThrow('must extend MainWindow');
  });

  test('stand for promoted widgets, with their own properties and signals', async () => {
    class Compass extends Label {
      turned = new Signal(this);
      setBearing(bearing) {
        this.bearing = bearing;
      }
    }
    const loader = new UiLoader();
    loader.registerCustomWidget('Compass', Compass);
    const custom =
      '<customwidgets><customwidget><class>Compass</class><extends>QLabel</extends></customwidget></customwidgets>';
    const content =
      widget('Compass', 'compass', { text: 'N', bearing: 90 }) + widget('QSpinBox', 'degrees');
    const text = form(content, custom + connections('compass turned(int) degrees setValue(int)'));
    const { find, warnings } = await show(text, loader);
    find('compass').turned.emit(45);
    expect([find('compass').text, find('compass').bearing, find('degrees').value]).toEqual([
      'N',
      90,
      45,
    ]);
    expect(warnings).toEqual([]);
  });

  test("a slot named like one of the browser's methods is still theirs", async () => {
    const loader = new UiLoader();
    loader.registerCustomWidget(
      'Form',
      class extends Widget {
        animate() {
          this.isAnimated = true;
        }
      },
    );
    const { top, find } = await show(
      form(widget('QPushButton', 'go'), connections('go clicked() Form animate()')),
      loader,
    );
    find('go').click();
    expect(top.isAnimated).toBe(true);
  });
});

describe('what is left out', () => {
  test('is listed once for each kind, and the rest works', async () => {
    const trees = ['a', 'b'].map((name) =>
      widget('QTreeView', name, { geometry: rect(5, 5, 90, 40) }),
    );
    const buttons = ['c', 'd'].map((name) =>
      widget('QPushButton', name, { styleSheet: 'color: red', text: name }),
    );
    const { find, warnings } = await show(form([...trees, ...buttons].join('')));
    expect(warnings).toEqual([
      'QTreeView is not supported, and shows as a placeholder (a, b).',
      'The property "styleSheet" was left out (c, d).',
    ]);
    expect([find('a').innerText, find('a').width, find('d').text]).toEqual([
      'QTreeView: a',
      90,
      'd',
    ]);
  });

  test.each(['QDockWidget', 'QToolBox', 'QWizard'])('a %s keeps what is in it', async (type) => {
    const page = widget('QWidget', 'page', {}, column(widget('QTextEdit', 'text')));
    const inside = widget(
      'QMainWindow',
      'main',
      {},
      widget('QWidget', 'centre') + widget(type, 'box', {}, page),
    );
    for (const top of [inside, widget(type, 'box', {}, page)]) {
      const { find } = await show(`<ui version="4.0">${top}</ui>`);
      expect(find('text')).toBeInstanceOf(PlainTextEdit);
      expect(find('text').height).toBeGreaterThan(50);
    }
  });

  const word = (name) => ({ raw: `<enum>Qt::${name}</enum>` });
  const role = '<colorrole role="Text"><brush><color><red>9</red></color></brush></colorrole>';

  test.each([
    ['NoEcho', 'QLineEdit', { echoMode: word('NoEcho') }],
    ['TabFocus', 'QLineEdit', { focusPolicy: word('TabFocus') }],
    ['ContiguousSelection', 'QListView', { selectionMode: word('ContiguousSelection') }],
    ['AlignJustify', 'QLabel', { alignment: { raw: '<set>Qt::AlignJustify</set>' } }],
    ['textFormat', 'QLabel', { textFormat: word('MarkdownText') }],
    ['locale', 'QSpinBox', { locale: { raw: '<locale language="German"/>' } }],
    ['font', 'QLabel', { font: { raw: '<font><kerning>false</kerning></font>' } }],
    ['palette', 'QLabel', { palette: { raw: `<palette><disabled>${role}</disabled></palette>` } }],
    ['separators', 'QDateEdit', { displayFormat: 'dd.MM.yyyy' }],
    ['rich text', 'QLabel', { text: '<a href="x">A link</a>' }],
    ['rich text', 'QLabel', { text: '<ul><li>A list</li></ul>' }],
    ['rich text', 'QLabel', { text: '<p align="right">Two</p><p>sides</p>' }],
    ['rich text', 'QLabel', { text: '<b>Name</b>', buddy: 'Form' }],
    ['rich text', 'QLabel', { toolTip: '10<sup>3</sup>' }],
    ['rich text', 'QTextEdit', { html: '<p>10<sup>3</sup></p>' }],
    ['toolTip', 'QWidget', {}, '<attribute name="toolTip"><string>A tab</string></attribute>'],
  ])('%s of a %s is named (%#)', async (named, type, properties, content) => {
    const { warnings } = await show(form(widget(type, 'it', properties, content)));
    expect(warnings).toEqual([expect.stringMatching(`${named}.*\\(it\\)`)]);
  });

  test('a value that a setter refuses costs only that property', async () => {
    const { find, warnings } = await show(
      form(widget('QPushButton', 'go', { shortcut: 'Ctrl+K, X', text: 'Go' })),
    );
    expect([find('go').text, warnings]).toEqual([
      'Go',
      [expect.stringMatching(/"shortcut".*no shortcut.*\(go\)/)],
    ]);
  });

  test('classes that extend each other, and a menu that holds itself, end', async () => {
    const extend = (name, base) =>
      `<customwidget><class>${name}</class><extends>${base}</extends></customwidget>`;
    const content = widget('A', 'a') + widget('QMenu', 'menu', {}, '<addaction name="menu"/>');
    const { warnings } = await show(
      form(content, `<customwidgets>${extend('A', 'B')}${extend('B', 'A')}</customwidgets>`),
    );
    expect(warnings).toHaveLength(2);
  });
});

describe('text', () => {
  test.each([
    [
      '<html><head/><body><p>One <b>two</b></p><p>three<br/>four</p></body></html>',
      'One two\nthree\nfour',
    ],
    [
      '<!DOCTYPE HTML><html><head><style>p { a: b }</style></head><body>1 &lt; 2&nbsp;&euro;</body></html>',
      '1 < 2\u00a0€',
    ],
    ['<img src="x.png" onerror="alert(1)">Hi<script>alert(1)</script>', 'Hi'],
    ['<b>&lt;i&gt;</b>', '<i>'],
    ['a < b & c', 'a < b & c'],
    ['<none>', '<none>'],
    ['Salt &pepper', 'Salt &pepper'],
  ])('%s shows as words', async (text, words) => {
    const { find } = await show(form(widget('QLabel', 'label', { text })));
    expect([find('label').textContent, find('label').text]).toEqual([words, words]);
    expect(find('label').querySelector(':not(span)')).toBe(null);
  });

  test('keeps its inline looks, until the label gets another', async () => {
    const text = '10<sup>3</sup> <font color="red"><b>P</b>a</font>';
    const { find, warnings } = await show(form(widget('QLabel', 'label', { text })));
    const looks = [...find('label').querySelectorAll('span[style]')].map((span) => {
      const { verticalAlign, fontWeight, color } = getComputedStyle(span);
      return [span.textContent, verticalAlign, fontWeight, color === 'rgb(255, 0, 0)'];
    });
    expect([looks, warnings]).toEqual([
      [
        ['3', 'super', '400', false],
        ['P', 'baseline', '700', true],
        ['a', 'baseline', '400', true],
      ],
      [],
    ]);
    find('label').setNum(4);
    await nextFrame();
    expect(find('label').innerHTML).toBe('4');
  });

  test("from Designer's editor keeps its spaces and its empty lines", async () => {
    const paragraph = (inside) =>
      `\n<p style=" margin-top:0px; -qt-block-indent:0; text-indent:0px;">${inside}</p>`;
    const html = `<html><head><style>p { white-space: pre-wrap; }</style></head><body style="font-size:9pt;">${['a', '<br />', '  b  c'].map(paragraph).join('')}</body></html>`;
    const { find, warnings } = await show(form(widget('QTextEdit', 'text', { html })));
    expect([find('text').plainText, warnings]).toEqual(['a\n\n  b  c', []]);
  });

  test.each([false, true])('that is empty takes a line, with wordWrap %s', async (wordWrap) => {
    const { find } = await show(
      form(column(widget('QLabel', 'label', { wordWrap }), widget('QListView', 'list'))),
    );
    expect(find('label').height).toBeGreaterThan(10);
  });

  test('that is marked as plain keeps its tags', async () => {
    const textFormat = { raw: '<enum>Qt::TextFormat::PlainText</enum>' };
    const { find } = await show(form(widget('QLabel', 'label', { text: '<b>x</b>', textFormat })));
    expect(find('label').textContent).toBe('<b>x</b>');
  });
});

describe('a file', () => {
  const utf8 = (text) => new TextEncoder().encode(text);
  const units = (text) => [...text].map((character) => character.charCodeAt(0));

  test.each([
    ['with a byte order mark and CRLF', utf8(`\uFEFF${settings.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', new Uint8Array(new Uint16Array(units(`\uFEFF${settings}`)).buffer)],
    ['in UTF-16 with no mark', new Uint8Array(new Uint16Array(units(settings)).buffer)],
    [
      'with spaces in its declaration',
      new Uint8Array(units(settings.replace('="UTF-8"', " = 'macintosh'").replace('ë', '\x91'))),
    ],
    [
      'in the encoding that it declares',
      new Uint8Array(units(settings.replace('UTF-8', 'macintosh').replace('ë', '\x91'))),
    ],
    ['after blank lines', `\n\n${settings}`],
  ])('%s reads the same', (_how, input) => {
    expect(load(input)().findChild('name').text).toBe('Zoë');
  });

  test.each([
    ['', 'empty'],
    ['Not found', 'not XML'],
    ['<!DOCTYPE html><p>', 'a web page'],
    [settings.slice(0, 900), /broken XML.*line \d+/],
    ['<!DOCTYPE UI><UI version="3.3"><widget class="QDialog"/></UI>', 'Qt 3'],
    ['<interface/>', '<interface>, not <ui>'],
    ['<ui version="4.0"/>', 'no <widget>'],
    ['<!DOCTYPE ui [<!ENTITY a "b">]><ui/>', 'entities'],
    [new Uint8Array(units(settings)), 'cannot be read as UTF-8'],
    [utf8(settings.replace('UTF-8', 'runes')), 'cannot be read as runes'],
    [new TextDecoder().decode(new Uint8Array(units(settings))), "the file's bytes"],
    [undefined, 'a string or a Uint8Array'],
  ])('number %# is refused with its cause', (input, cause) => {
    expect(load(input)).toThrow(cause);
  });

  test.each([
    ['5,000,000 bytes', () => ' '.repeat(5_000_001)],
    ['5,000 widgets', () => form('<widget class="QLabel"/>'.repeat(5000))],
    ['100 levels', () => form('<widget class="QFrame">'.repeat(101) + '</widget>'.repeat(101))],
    ['10,000 rows', () => form(widget('QTableWidget', 'table', { rowCount: 6000 }).repeat(2))],
    ['1,000 columns', () => form(widget('QTableWidget', 'table', { columnCount: 1e9 }))],
    ['10,000 rows', () => form(widget('QTableWidget', 'table', { rowCount: 1e9 }))],
    [
      '200 cells',
      () => form(`<layout class="QGridLayout"><item colspan="999999999"><spacer/></item></layout>`),
    ],
  ])('is refused past %s', (limit, make) => {
    expect(load(make())).toThrow(`more than ${limit}`);
  });

  test('with any elements taken out or renamed still loads', async () => {
    const change = fc.record({
      place: fc.nat(),
      name: fc.constantFrom(null, '', 'constructor', 'QMenu', 'text'),
    });
    const property = fc.asyncProperty(
      fc.constantFrom(settings, logbook),
      fc.array(change),
      async (text, changes) => {
        const xml = new DOMParser().parseFromString(text, 'text/xml');
        const elements = xml.querySelectorAll('widget *, connections *');
        for (const { place, name } of changes) {
          const element = elements[place % elements.length];
          if (name === null) element.remove();
          else element.setAttribute(element.hasAttribute('class') ? 'class' : 'name', name);
        }
        const top = load(new XMLSerializer().serializeToString(xml))();
        document.body.append(top);
        expect(top.width).toBeGreaterThan(0);
        top.destroy();
      },
    );
    await fc.assert(property, { seed: 15, numRuns: 60 });
  });
});
