import {
  BaseObject,
  Catalogue,
  connect,
  defineWidget,
  HBoxLayout,
  Label,
  MessageBox,
  processEvents,
  PushButton,
  Shortcut,
  Timer,
  Translator,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { devtools, nextFrame } from '../../support/input.js';
import { Counter, fail, uncaughtErrors } from '../support.js';
import { fill, Hinted, mount, mountColumn, probe, widthsOf } from '../widgets.js';

describe('tags', () => {
  class Greeter extends Widget {
    static observedAttributes = ['who'];
    label = new Label('Hello');
    constructor() {
      super();
      this.setFocusPolicy('StrongFocus');
      this.setAccessibleRole('group');
      this.setMinimumWidth(10);
      fill(this, HBoxLayout, this.label, new PushButton('Wave'));
    }
    attributeChangedCallback(_name, _before, who) {
      this.label.setText(`Hello, ${who}`);
    }
  }
  defineWidget('test-greeter', Greeter);

  test.each([
    ['new', () => new Greeter()],
    ['createElement', () => document.createElement('test-greeter')],
    [
      'the parser',
      () => document.createRange().createContextualFragment('<test-greeter>').firstChild,
    ],
  ])('a constructor that builds children works through %s', (_way, make) => {
    const greeter = mount(make());
    expect([greeter instanceof Greeter, greeter.textContent]).toEqual([true, 'HelloWave']);
    expect([greeter.role, greeter.tabIndex]).toEqual(['group', 0]);
  });

  test('an element that is already in the page is upgraded', () => {
    const early = mount(document.createElement('test-late'));
    early.setAttribute('who', 'Qt');
    defineWidget('test-late', class extends Greeter {});
    expect(early.label.textContent).toBe('Hello, Qt');
  });

  test('classes of one name, or of none, each get a tag', () => {
    const make = () => new (class Twin extends Widget {})().localName;
    const tags = [make(), make(), new (class extends Widget {})().localName];
    expect(tags).toEqual(['sk-twin', 'sk-twin-2', 'sk-anonymous']);
  });

  test('hide() works in a class that observes only its own attributes', () => {
    const greeter = mount(new Greeter());
    greeter.hide();
    expect([greeter.isVisible, greeter.label.isVisible]).toEqual([false, false]);
  });
});

describe('the tree', () => {
  test('a widget is a BaseObject', () => {
    expect(new Widget()).toBeInstanceOf(BaseObject);
  });

  test('a child appears in its parent, follows a new one, and leaves with none', () => {
    const [a, b] = [mount(new Widget()), mount(new Widget())];
    const child = new Widget(a);
    for (const parent of [a, b, null]) {
      child.setParent(parent);
      processEvents();
      expect(child.parentElement).toBe(parent);
    }
  });

  test('leaving the page suspends a widget, and keeps its connections', () => {
    const [label, counter] = [mount(new Label()), new Counter()];
    connect(counter, 'valueChanged', label, 'setNum');
    label.remove();
    counter.setValue(3);
    document.body.append(label);
    expect(label.textContent).toBe('3');
  });

  test('after 10,000 widgets are destroyed, no connection, timer or listener is left', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const hub = new Counter();
    const references = (() => {
      const top = new Widget();
      const layout = new VBoxLayout(top);
      const widgets = Array.from({ length: 10_000 }, (_, i) => {
        const widget = probe('w', [], ['resize']);
        connect(hub, 'valueChanged', widget, 'update');
        connect(widget, 'destroyed', hub, () => {});
        new Timer(widget).start(1000);
        new Shortcut('F2', widget);
        // Each top-level widget listens to the page, and thousands of listeners are slow to add.
        if (i % 20) layout.addWidget(widget);
        else document.body.append(widget);
        return widget;
      });
      document.body.append(top);
      hub.setValue(1);
      for (const widget of [top, ...widgets]) widget.destroy();
      return widgets.map((widget) => new WeakRef(widget));
    })();
    expect([hub.connections, vi.getTimerCount()]).toEqual([[], 0]);
    vi.useRealTimers();
    // A listener, an observer or a queue that still held a widget would keep it alive.
    const survivors = async () => {
      await nextFrame();
      await devtools('HeapProfiler.collectGarbage');
      return references.filter((reference) => reference.deref()).length;
    };
    await expect.poll(survivors).toBe(0);
  }, 90_000);
});

describe('painting', () => {
  test('many updates make one paint, before the browser draws', async () => {
    const log = [];
    const widget = mount(probe('w', log, ['paint']));
    log.length = 0;
    for (let i = 0; i < 5; i++) widget.update();
    expect(log).toEqual([]);
    await Promise.resolve();
    expect(log).toEqual(['w:paint']);
  });

  test('update() inside paintEvent() waits for the next frame', async () => {
    let paints = 0;
    const widget = new Widget();
    widget.paintEvent = () => ++paints < 3 && widget.update();
    mount(widget);
    expect(paints).toBe(1);
    await expect.poll(() => paints).toBe(3);
  });

  test('a change of geometry made while painting takes effect at once, and repaints nothing', () => {
    const [a, b] = [new Hinted(), new Hinted()];
    b.paintEvent = vi.fn(() => b.setMaximumWidth(30));
    mount(fill(new Widget(), HBoxLayout, a, b), { width: '100px' });
    expect([a.offsetWidth, b.paintEvent.mock.calls.length]).toEqual([70, 1]);
  });

  test('a paintEvent() that throws is reported, and others still paint', () => {
    const errors = uncaughtErrors();
    const broken = Object.assign(new Widget(), { paintEvent: () => fail('paint') });
    expect([mountColumn(broken, new Label('fine')).textContent, errors]).toEqual([
      'fine',
      ['paint'],
    ]);
  });

  test('text given as a function follows a change of language', () => {
    const translator = new Translator();
    const tr = translator.use(new Catalogue({ go: 'Go' }, { ru: { go: 'Вперёд' } }));
    const button = new PushButton(() => tr('go'));
    button.setToolTip(() => tr('go'));
    connect(translator, 'languageChanged', mountColumn(button), 'retranslate');
    translator.setLanguage('ru');
    processEvents();
    expect([button.textContent, button.native.title]).toEqual(['Вперёд', 'Вперёд']);
  });
});

describe('show, hide, close and resize', () => {
  function family(log) {
    const parent = probe('parent', log, ['show', 'hide']);
    const child = probe('child', log, ['show', 'hide'], { parent });
    return [mount(parent), child];
  }

  test.each([
    ['hide()', (widget) => widget.hide()],
    ['the hidden attribute', (widget) => (widget.hidden = true)],
    ['close()', (widget) => widget.close()],
    ['removal', (widget) => widget.remove()],
    ['destroy()', (widget) => widget.destroy()],
  ])('%s sends one hide event to the widget and to its children', (_way, act) => {
    const log = [];
    const [parent, child] = family(log);
    act(parent);
    expect(log).toEqual(['parent:show', 'child:show', 'parent:hide', 'child:hide']);
    expect(child.checkVisibility()).toBe(false);
  });

  test('a hidden child stays hidden when its parent is shown', () => {
    const [parent, child] = family([]);
    child.hide();
    parent.hide();
    parent.show();
    expect([parent.isVisible, child.isVisible]).toEqual([true, false]);
  });

  test('moving a widget within the page hides it and shows it again', () => {
    const log = [];
    document.body.prepend(family(log)[0]);
    expect(log.slice(2)).toEqual(['parent:hide', 'child:hide', 'parent:show', 'child:show']);
  });

  test('ignoring the close event keeps the widget open', () => {
    const widget = mount(probe('w', [], ['close'], { accepted: [] }));
    expect([widget.close(), widget.isVisible]).toEqual([false, true]);
  });

  test.each(['show', 'paint', 'hide', 'close'])('a widget may destroy its parent on %s', (type) => {
    const errors = uncaughtErrors();
    const [first, second] = [new Widget(), new Label('second')];
    const top = fill(new Widget(), VBoxLayout, first, second);
    first[`${type}Event`] = () => top.destroy();
    mount(top);
    first.close();
    processEvents();
    expect([errors, second.isDestroyed, top.children.length]).toEqual([[], true, 0]);
  });

  test('showEvent() can give a child the focus, or open a dialog', () => {
    const [panel, button] = [new Widget(), new PushButton('Here')];
    fill(panel, VBoxLayout, button).showEvent = () => button.focus();
    mountColumn(panel);
    expect(document.activeElement).toBe(button.native);

    const asker = new Widget();
    asker.showEvent = () => MessageBox.information(asker.parentWidget, 'Title', 'Text');
    expect(mountColumn(asker).querySelector(':modal')).not.toBeNull();
  });

  test('resize events bring each new size, and hiding brings none', async () => {
    const sizes = [];
    const child = new Hinted();
    child.resizeEvent = ({ size }) => sizes.push(size.width);
    const top = mountColumn(child);
    await expect.poll(() => sizes).toEqual([300]);
    top.style.width = '120px';
    await expect.poll(() => sizes).toEqual([300, 120]);
    child.hide();
    await nextFrame().then(nextFrame);
    expect(sizes).toEqual([300, 120]);
  });
});

describe('a widget with a shadow root', () => {
  class Shadowed extends Widget {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' });
    }
  }

  test('takes a CSS size', () => {
    expect(widthsOf(mount(new Shadowed(), { width: '70px' }))).toEqual([70]);
  });

  test('lays its children out inside that root, and can be hidden', () => {
    const [a, b] = [new Hinted(), new Hinted()];
    const top = mount(fill(new Shadowed(), HBoxLayout, a, [b, 1]), { width: '200px' });
    expect([a.parentNode === top.shadowRoot, widthsOf(a, b)]).toEqual([true, [50, 150]]);
    top.hide();
    expect(a.checkVisibility()).toBe(false);
  });

  test("a widget in someone else's root leaves that root's host alone", () => {
    const host = document.body.appendChild(document.createElement('span'));
    onTestFinished(() => host.remove());
    const label = host.attachShadow({ mode: 'open' }).appendChild(new Label('x'));
    expect([host, label].map((one) => getComputedStyle(one).display)).toEqual(['inline', 'block']);
  });
});
