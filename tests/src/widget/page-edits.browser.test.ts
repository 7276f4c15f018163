import { morphElements, PageSnapshot, session } from '@hotwired/turbo';
import {
  defineWidget,
  Dialog,
  HBoxLayout,
  htmlNode,
  Label,
  processEvents,
  SpinBox,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fill, Hinted, mount, mountColumn, probe, rectOf } from '../widgets.js';

// Turbo's copying and morphing are used here, without its navigation.
session.stop();

class Panel extends Widget {
  box = new SpinBox();
  constructor() {
    super();
    this.setToolTip('Panel');
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('group');
    const [column, row] = [new VBoxLayout(this), new HBoxLayout()];
    row.addWidget(this.box);
    column.addLayout(row);
    column.addWidget(new Label('Volume'));
  }
}
defineWidget('test-panel', Panel);
defineWidget(
  'test-caption',
  class extends Widget {
    text = new Text('Caption');
    paintEvent() {
      if (!this.text.parentNode) this.append(this.text);
    }
  },
);

function parse(html) {
  return Object.assign(htmlNode('div'), { innerHTML: html });
}

function inPage(element) {
  onTestFinished(() => element.remove());
  return document.body.appendChild(element);
}

function addRules(css) {
  inPage(htmlNode('style', {}, css));
}

const displayOf = (widget) => getComputedStyle(widget).display;

describe('Turbo', () => {
  const HTML = '<test-panel><b>Note</b></test-panel><test-caption></test-caption>';

  function expectWhole(page) {
    const panel = page.querySelector('test-panel');
    expect([...page.querySelectorAll('input')]).toEqual([panel.box.native]);
    expect([page.textContent, panel.title]).toEqual(['VolumeNoteCaption', 'Panel']);
    expect([displayOf(panel), panel.style.flexDirection]).toEqual(['flex', 'column']);
  }

  test('after Back a widget has its parts once', () => {
    let page = inPage(parse(HTML));
    for (let visit = 0; visit < 2; visit++) {
      const cached = PageSnapshot.fromElement(page).clone().element.lastChild;
      page.remove();
      page = inPage(cached);
      expectWhole(page);
    }
  });

  test('after a morph it has them still, with their state', async () => {
    const page = inPage(parse(HTML.replace('<b>Note</b>', '')));
    const panel = page.firstChild;
    panel.box.setValue(7);
    morphElements(page, parse(HTML.replace('<b>Note</b>', '')));
    await expect.poll(() => page.textContent).toBe('VolumeCaption');
    panel.append('Note');
    expectWhole(page);
    expect(page.querySelector('input').value).toBe('7');
  });
});

describe("the page's display", () => {
  test('none hides a widget that has a layout, and its removal brings the layout back', async () => {
    addRules('.gone { display: none }');
    const inner = fill(new Widget(), HBoxLayout, new Hinted());
    const top = mountColumn(inner);
    for (const widget of [inner, top]) {
      widget.classList.add('gone');
      expect(displayOf(widget)).toBe('none');
      widget.classList.remove('gone');
      widget.style.display = 'none';
      widget.updateGeometry();
      processEvents();
      expect(displayOf(widget)).toBe('none');
      widget.style.display = '';
      expect(displayOf(widget)).toBe('flex');
    }
  });

  test('block does not undo a layout, and none still wins', async () => {
    addRules('test-panel { display: block } .gone { display: none }');
    const panel = mount(new Panel());
    expect(displayOf(panel)).toBe('flex');
    panel.classList.add('gone');
    await expect.poll(() => displayOf(panel)).toBe('none');
    panel.classList.remove('gone');
    await expect.poll(() => displayOf(panel)).toBe('flex');
    panel.style.display = 'block';
    await expect.poll(() => displayOf(panel)).toBe('flex');
  });
});

test("the author's attributes win over a constructor's, and a later setter over them", () => {
  const panel = inPage(parse('<test-panel title="Mine" tabindex="-1">')).firstChild;
  expect([panel.title, panel.tabIndex, panel.role]).toEqual(['Mine', -1, 'group']);
  panel.role = 'region';
  panel.setToolTip('Later');
  processEvents();
  expect([panel.title, panel.role]).toEqual(['Later', 'region']);
});

test('hidden works in a class that observes only its own attributes', async () => {
  const log = [];
  class Own extends Widget {
    static observedAttributes = ['level'];
    attributeChangedCallback(name) {
      log.push(name);
    }
  }
  const [own, below] = [new Own(), new Hinted()];
  fill(own, VBoxLayout, probe('child', log, ['hide']));
  mountColumn(own, below);
  own.hidden = true;
  expect([own.isVisible, log, rectOf(below)[1]]).toEqual([false, ['child:hide'], 0]);
});

describe('a paintEvent() that replaces the content', () => {
  test('by replaceChildren() leaves child widgets and open dialogs alone', () => {
    const panel = new Panel();
    panel.paintEvent = () => panel.replaceChildren(htmlNode('em'));
    const dialog = new Dialog(mount(panel));
    dialog.show();
    panel.update();
    processEvents();
    const found = ['em', 'input', ':modal'].map((one) => panel.querySelectorAll(one).length);
    expect([found, dialog.isVisible]).toEqual([[1, 1, 1], true]);
  });

  test('by textContent gets its child widgets back', () => {
    const panel = mount(new Panel());
    panel.paintEvent = () => (panel.textContent = 'Title');
    panel.update();
    processEvents();
    expect(panel.box.isVisible).toBe(true);
  });
});
