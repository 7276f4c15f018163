import {
  ActionGroup,
  connect,
  Dialog,
  Menu,
  processEvents,
  PushButton,
  ToolButton,
  VBoxLayout,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { axeViolations, keyboard, mouse, touch, useViewport } from '../../support/input.js';
import { fill, mountColumn, probe } from '../widgets.js';
import { focused, named, openMenus, showEditor, textOf } from './support.js';

describe('a menu bar', () => {
  test.each([
    ['mouse', mouse.click],
    ['finger', touch.tap],
  ])('leads a %s to an item of a submenu, and gives the focus back', async (_device, press) => {
    const { main, editor, file, notes, log } = showEditor();
    const spies = [new SignalSpy(file.triggered), new SignalSpy(main.menuBar.triggered)];
    for (const text of ['File', 'Recent', 'notes.txt']) {
      await expect.poll(() => named(text)).toBeDefined();
      await press(named(text));
    }
    await expect.poll(() => log).toEqual(['notes.txt']);
    expect([openMenus(), focused() === editor.native]).toEqual([[], true]);
    expect(spies.map(({ values }) => values.length === 1 && values[0] === notes)).toEqual([
      true,
      true,
    ]);
  });

  test.each([
    ['F10', 'File', []],
    ['F10 ArrowLeft', 'View', []],
    ['F10 ArrowDown', 'Open…', ['File']],
    ['F10 ArrowUp', 'Print', ['File']],
    ['F10 Enter End ArrowDown', 'Open…', ['File']],
    ['Alt+f ArrowRight', 'Wrap lines', ['View']],
    ['Alt+f ArrowLeft ArrowLeft', 'Open…', ['File']],
    ['Alt+f r', 'notes.txt', ['File', 'Recent']],
    ['Alt+f r ArrowLeft', 'Recent', ['File']],
    ['Alt+f r Escape ArrowRight', 'notes.txt', ['File', 'Recent']],
    ['Alt+f r ArrowRight', 'Wrap lines', ['View']],
    ['Alt+f p Enter', 'Print', ['File']],
    ['Alt+f Escape', 'File', []],
    ['Alt+f Escape Escape', 'Text', []],
    ['Alt+f Tab', 'Open', []],
    ['Alt+f s', 'Text', []],
  ])('after %s the focus is on %s', async (keys, text, menus) => {
    const { editor } = showEditor();
    await keyboard.press(...keys.split(' '));
    expect([textOf(focused()), openMenus(), editor.plainText]).toEqual([text, menus, '']);
  });

  test('follows the mouse once it is open, and a second click closes it', async () => {
    showEditor();
    await mouse.click(named('File'));
    await mouse.click(named('View'));
    expect(openMenus()).toEqual(['View']);
    await mouse.click(named('View'));
    expect(openMenus()).toEqual([]);
  });

  test('opens a submenu under a resting mouse, and closes it when the mouse leaves', async () => {
    showEditor();
    await mouse.click(named('File'));
    await mouse.move(named('Recent'));
    await expect.poll(openMenus).toEqual(['File', 'Recent']);
    await mouse.move(named('Save', document.querySelector(':popover-open')));
    await expect.poll(openMenus).toEqual(['File']);
    expect(textOf(focused())).toBe('Save');
  });

  test('mirrors its keys and its submenus from right to left', async () => {
    showEditor().main.dir = 'rtl';
    await keyboard.press('F10', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowLeft');
    const [item, parent] = [focused(), named('Recent')].map((one) => one.getBoundingClientRect());
    expect([textOf(focused()), item.right <= parent.left]).toEqual(['notes.txt', true]);
  });

  test('keeps a submenu on a 360 px screen and off its own item', async () => {
    await useViewport(360, 640);
    showEditor();
    await keyboard.press('Alt+f', 'r');
    const [item, parent] = [focused(), named('Recent')].map((one) => one.getBoundingClientRect());
    expect([item.left >= 0, item.right <= 360, item.top >= parent.bottom]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('passes axe while it is open', async () => {
    const { main } = showEditor();
    await keyboard.press('Alt+f', 'r');
    expect(await axeViolations(main)).toEqual([]);
  });
});

describe('a context menu', () => {
  function setUp() {
    const presses = [];
    const [area, button] = [probe('area', presses, ['mousePress']), new PushButton('Under')];
    const top = mountColumn(area, button);
    const menu = new Menu('Shape', top);
    const group = new ActionGroup(menu);
    for (const text of ['Round', 'Square'])
      menu.addAction(group.addAction(text)).setCheckable(true);
    return { top, area, button, menu, presses };
  }

  test('opens at the pointer, and exec() gives the chosen action', async () => {
    const { area, menu } = setUp();
    let chosen;
    area.contextMenuEvent = (event) => (chosen = menu.exec(event.globalPos));
    await mouse.click({ x: 50, y: 30 }, 'right');
    const { x, y } = document.querySelector(':popover-open').getBoundingClientRect();
    await mouse.click(named('Square'));
    expect([x, y, (await chosen).text]).toEqual([50, 30, 'Square']);
    menu.popup();
    expect([named('Square').role, named('Square').ariaChecked]).toEqual(['menuitemradio', 'true']);
  });

  test.each([
    ['click', mouse.click],
    ['tap', touch.tap],
  ])('a %s outside closes it and does nothing else', async (_kind, press) => {
    const { area, button, menu, presses } = setUp();
    const clicks = new SignalSpy(button.clicked);
    for (const target of [button, area]) {
      const chosen = menu.exec({ x: 400, y: 300 });
      await press(target);
      expect(await chosen).toBe(null);
    }
    expect([clicks.count, presses]).toEqual([0, []]);
    await mouse.click(button);
    expect(clicks.count).toBe(1);
  });

  test('stays on the screen when it opens in a corner', () => {
    setUp().menu.popup({ x: innerWidth - 2, y: innerHeight - 2 });
    const { right, bottom } = named('Square').getBoundingClientRect();
    expect([right < innerWidth, bottom < innerHeight]).toEqual([true, true]);
  });

  test.each([
    ['hidden', (top) => top.hide()],
    ['hidden by the page', (top) => (top.style.display = 'none')],
    ['destroyed', (top) => top.destroy()],
  ])('closes when its parent is %s', async (_way, act) => {
    const { top, menu } = setUp();
    const hides = new SignalSpy(menu.aboutToHide);
    const chosen = menu.exec();
    act(top);
    expect([await chosen, openMenus(), hides.count]).toEqual([null, [], 1]);
  });

  test('closes when the program opens a dialog', async () => {
    const { top, menu } = setUp();
    const chosen = menu.exec();
    fill(new Dialog(top), VBoxLayout, new PushButton('OK')).show();
    expect([await chosen, textOf(focused())]).toEqual([null, 'OK']);
  });

  test('can be filled just before it shows, and drops idle separators', () => {
    const { menu } = setUp();
    connect(menu, 'aboutToShow', menu, () => {
      menu.clear();
      menu.addSeparator();
      menu.addAction('One');
      menu.addSeparator();
      menu.addAction('Two').setVisible(false);
    });
    menu.popup();
    const roles = [...document.querySelector(':popover-open').children].map(({ role }) => role);
    expect(roles).toEqual(['menuitem']);
  });

  test('works without a parent over a dialog, which Escape leaves open', async () => {
    const dialog = fill(new Dialog(mountColumn()), VBoxLayout, new PushButton('OK'));
    const menu = new Menu();
    onTestFinished(() => menu.destroy());
    menu.addAction('Copy');
    dialog.show();
    const chosen = menu.exec({ x: 20, y: 20 });
    await mouse.click(named('Copy'));
    menu.popup({ x: 20, y: 20 });
    await keyboard.press('Escape');
    expect([(await chosen).text, menu.isConnected, dialog.isVisible]).toEqual([
      'Copy',
      false,
      true,
    ]);
  });
});

test('a tool button opens its menu, serves its shortcuts and takes the focus back', async () => {
  const [button, menu] = [new ToolButton(), new Menu('More')];
  const about = menu.addAction('About');
  const spy = new SignalSpy(about.triggered);
  about.setShortcut('F2');
  button.setText('More');
  button.setMenu(menu);
  mountColumn(button).focus();
  await keyboard.press('Tab', 'Enter');
  expect([textOf(focused()), button.native.ariaExpanded]).toEqual(['About', 'true']);
  await keyboard.press('Space', 'F2');
  processEvents();
  expect([spy.count, focused() === button.native, button.native.ariaExpanded]).toEqual([
    2,
    true,
    'false',
  ]);
});
