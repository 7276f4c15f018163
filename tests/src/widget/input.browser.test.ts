import { BaseObject, LineEdit, PushButton, Shortcut, VBoxLayout, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { keyboard, mouse, touch } from '../../support/input.js';
import { fail, uncaughtErrors } from '../support.js';
import { fill, mount, mountColumn, probe } from '../widgets.js';

const CLICK = ['mousePress', 'mouseRelease', 'mouseCancel'];
const KEYS = ['keyPress', 'keyRelease'];
const FAR_AWAY = { x: 900, y: 700 };

let log;
beforeEach(() => void (log = []));

/** A child in a parent that accepts everything. */
function nested(types, accepted = types) {
  const child = probe('child', log, types, { accepted });
  const parent = mount(fill(probe('parent', log, types), VBoxLayout, child), { width: '100px' });
  return { parent, child };
}

/** Whether each event of this type had been cancelled by the time that it reached the page. */
function prevented(type) {
  const answers = [];
  const listener = (event) => answers.push(event.defaultPrevented);
  document.addEventListener(type, listener);
  onTestFinished(() => document.removeEventListener(type, listener));
  return answers;
}

describe('the mouse', () => {
  test.each(['left', 'middle', 'right'])(
    'a %s click stops where it is accepted',
    async (button) => {
      const { child } = nested([...CLICK, 'contextMenu']);
      await mouse.click(child, button);
      const clicks = log.filter((line) => line !== 'child:contextMenu');
      expect(clicks).toEqual(['child:mousePress', 'child:mouseRelease']);
      expect([child.lastEvent.button, child.lastEvent.isButtonDown]).toEqual([button, false]);
      expect(child.lastEvent.positionIn(child)).toEqual({ x: 50, y: 20 });
    },
  );

  test('an ignored press goes to the parent, which then gets the release', async () => {
    await mouse.click(nested(CLICK, []).child);
    expect(log).toEqual(['child:mousePress', 'parent:mousePress', 'parent:mouseRelease']);
  });

  test('a widget that handles only releases gets them', async () => {
    await mouse.click(nested(['mouseRelease']).child);
    expect(log).toEqual(['child:mouseRelease']);
  });

  test('a double click is a press, a release, a double click and a release', async () => {
    await mouse.doubleClick(mount(probe('w', log, [...CLICK, 'mouseDoubleClick'])));
    expect(log.join(' ')).toBe('w:mousePress w:mouseRelease w:mouseDoubleClick w:mouseRelease');
  });

  test('by default a double click acts as a second press', async () => {
    await mouse.doubleClick(mount(probe('w', log, ['mousePress'])));
    expect(log).toEqual(['w:mousePress', 'w:mousePress']);
  });

  test('moves, a second button and releases follow a press out of the widget', async () => {
    const { child } = nested([...CLICK, 'mouseMove']);
    await mouse.move(child);
    await mouse.down();
    log.length = 0;
    await mouse.move(FAR_AWAY);
    expect(log).toEqual(['child:mouseMove']);
    await mouse.down('middle');
    await mouse.up();
    await mouse.up('middle');
    const buttons = log.filter((line) => line !== 'child:mouseMove');
    expect(buttons).toEqual(['child:mousePress', 'child:mouseRelease', 'child:mouseRelease']);
  });

  test.each([
    ['hidden', ({ parent }) => parent.hide()],
    ['disabled', ({ parent }) => parent.setEnabled(false)],
    ['destroyed', ({ child }) => child.destroy()],
    ['left by the focus of the window', () => dispatchEvent(new Event('blur'))],
  ])('a pressed widget that is %s gets a cancel, and no release', async (_way, interrupt) => {
    const family = nested(CLICK);
    await mouse.move(family.child);
    await mouse.down();
    interrupt(family);
    await mouse.up();
    expect(log).toEqual(['child:mousePress', 'child:mouseCancel']);
  });

  test('a widget may destroy itself in its press handler', async () => {
    const { parent, child } = nested(CLICK);
    child.mousePressEvent = () => child.destroy();
    await mouse.click(child);
    await mouse.click(parent);
    expect(log).toEqual(['parent:mousePress', 'parent:mouseRelease']);
  });

  test("only an accepted context menu event keeps the browser's menu away", async () => {
    const answers = prevented('contextmenu');
    await mouse.click(mount(probe('a', log, ['contextMenu'])), 'right');
    await mouse.click(mount(probe('b', log, [])), 'right');
    expect(answers).toEqual([true, false]);
  });

  test('a button keeps its clicks from its parent', async () => {
    const button = new PushButton('Go');
    mount(fill(probe('parent', log, CLICK), VBoxLayout, button));
    await mouse.click(button);
    expect(log).toEqual([]);
  });

  test('a handler that throws is reported, and the release still comes', async () => {
    const errors = uncaughtErrors();
    const { child } = nested(CLICK);
    child.mousePressEvent = () => fail('press');
    await mouse.click(child);
    expect([errors, log]).toEqual([['press'], ['child:mouseRelease']]);
  });
});

describe('a finger', () => {
  test('a tap is one press and one release', async () => {
    const { child } = nested(CLICK);
    const clicks = prevented('click');
    await touch.tap(child);
    await expect.poll(() => clicks.length).toBe(1);
    expect([log, child.lastEvent.isTouch]).toEqual([
      ['child:mousePress', 'child:mouseRelease'],
      true,
    ]);
  });

  test('a cancelled touch is a cancel', async () => {
    await touch.start(nested(CLICK).child);
    await touch.cancel();
    await expect.poll(() => log).toEqual(['child:mousePress', 'child:mouseCancel']);
  });
});

describe('keys and focus', () => {
  test('a key goes to the focused widget, and an ignored one on to its parent', async () => {
    nested(KEYS, ['keyRelease']).child.focus();
    await keyboard.press('a');
    expect(log).toEqual(['child:keyPress', 'parent:keyPress', 'child:keyRelease']);
  });

  test('accepting a key keeps it from the browser, except for Tab', async () => {
    const { child } = nested(['keyPress']);
    child.focus();
    await keyboard.press('ArrowDown');
    expect(child.lastEvent.native.defaultPrevented).toBe(true);
    await keyboard.press('Tab');
    expect(child.lastEvent.native.defaultPrevented).toBe(false);
  });

  test('Tab visits the widgets with a strong focus policy, with focus events', async () => {
    const widgets = ['a', 'b', 'c'].map((name) => probe(name, log, ['focusIn', 'focusOut']));
    ['StrongFocus', 'ClickFocus', 'StrongFocus'].forEach((to, i) => widgets[i].setFocusPolicy(to));
    mountColumn(...widgets);
    await mouse.click(widgets[0]);
    await keyboard.press('Tab');
    await mouse.click(widgets[1]);
    expect(log.join(' ')).toBe('a:focusIn a:focusOut c:focusIn c:focusOut b:focusIn');
  });
});

describe('enabling', () => {
  test('it reaches children, and one that was disabled itself stays so', () => {
    const [plain, own] = [new Widget(), new Widget()];
    own.setEnabled(false);
    const top = mountColumn(plain, own);
    top.setEnabled(false);
    expect([plain.isEnabled, new Widget(top).isEnabled]).toEqual([false, false]);
    top.setEnabled(true);
    expect([plain.isEnabled, own.isEnabled]).toEqual([true, false]);
  });

  test('a disabled widget takes no focus, and its clicks go to the parent', async () => {
    const { child } = nested([...CLICK, 'focusIn']);
    child.setFocusPolicy('StrongFocus');
    child.setEnabled(false);
    child.focus();
    await mouse.click(child);
    expect([log, child.ariaDisabled]).toEqual([
      ['parent:mousePress', 'parent:mouseRelease'],
      'true',
    ]);
  });
});

describe('event filters', () => {
  function install(watched, name, onPress = () => false) {
    const filter = new BaseObject();
    filter.eventFilter = (_watched, { type }) =>
      type === 'mousePress' && log.push(name) > 0 && onPress();
    watched.installEventFilter(filter);
    return filter;
  }

  test('the newest sees an event first, and true stops it', async () => {
    const { child } = nested(['mousePress']);
    install(child, 'old');
    install(child, 'stopper', () => true);
    install(child, 'new');
    await mouse.click(child);
    expect(log).toEqual(['new', 'stopper']);
  });

  test('a removed or destroyed filter sees nothing', async () => {
    const { child } = nested(['mousePress']);
    child.removeEventFilter(install(child, 'removed'));
    install(child, 'destroyed').destroy();
    await mouse.click(child);
    expect(log).toEqual(['child:mousePress']);
  });

  test('a widget that its filter destroys does not get the event', async () => {
    const { child } = nested(['mousePress']);
    install(child, 'filter', () => child.destroy());
    await mouse.click(child);
    expect(log).toEqual(['filter']);
  });
});

describe('Shortcut', () => {
  const spyOn = (keys, parent) => new SignalSpy(new Shortcut(keys, parent).activated);

  test('it comes before the key handlers, and only while the focus is inside', async () => {
    const { parent, child } = nested(['keyPress']);
    const spy = spyOn('F2', parent);
    child.focus();
    await keyboard.press('F2');
    child.blur();
    await keyboard.press('F2');
    expect([spy.count, log]).toEqual([1, []]);
  });

  test('modifiers must match, and a held key counts once', async () => {
    const { parent } = nested([]);
    const spies = ['Z', 'Ctrl+Z', 'Ctrl+Shift+Z'].map((keys) => spyOn(keys, parent));
    parent.focus();
    await keyboard.press('Control+z', 'Meta+z', 'Control+Shift+z', 'Alt+z');
    await keyboard.down('z');
    await keyboard.down('z');
    await keyboard.up('z');
    expect(spies.map((spy) => spy.count)).toEqual([1, 2, 1]);
  });

  test('letters and digits work on Russian and French layouts', async () => {
    const { parent } = nested([]);
    const spies = ['F', '1', 'A'].map((keys) => spyOn(keys, parent));
    parent.focus();
    await keyboard.pressOnLayout('а', 'KeyF');
    await keyboard.pressOnLayout('&', 'Digit1');
    await keyboard.pressOnLayout('a', 'KeyQ');
    expect(spies.map((spy) => spy.count)).toEqual([1, 1, 1]);
  });

  test('a text field keeps the keys that edit it, and shares the rest', async () => {
    const edit = new LineEdit();
    const top = mountColumn(edit);
    const spies = ['P', 'Ctrl+A', 'Ctrl+S', 'F2'].map((keys) => spyOn(keys, top));
    edit.focus();
    await keyboard.press('p', 'Control+a', 'Control+s', 'F2');
    expect([edit.text, spies.map((spy) => spy.count)]).toEqual(['p', [0, 0, 1, 1]]);
  });

  test('it is silent when destroyed, or when its widget is disabled', async () => {
    const { parent, child } = nested([]);
    const shortcut = new Shortcut('X', parent);
    const spies = [new SignalSpy(shortcut.activated), spyOn('X', child)];
    child.focus();
    shortcut.destroy();
    child.setEnabled(false);
    await keyboard.press('x');
    expect(spies.map((spy) => spy.count)).toEqual([0, 0]);
  });

  test('a malformed one names the way to write it', () => {
    expect(() => new Shortcut('Ctrl-Z', new Widget())).toThrow('Ctrl+Z');
  });
});
