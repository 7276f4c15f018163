// Our dialogs and menus inside a modal of the real Bootstrap.
import { Modal } from 'bootstrap';
import { Dialog, htmlNode, Label, LineEdit, Menu, PushButton, VBoxLayout, Widget } from 'slotkit';
import { expect, onTestFinished, test } from 'vitest';
import { keyboard } from '../../support/input.js';
import { fill } from '../widgets.js';
import { modal, openMenus } from './support.js';

function setUp() {
  const button = new PushButton('Play');
  const top = fill(new Widget(), VBoxLayout, button);
  const host = htmlNode('div', { tabindex: -1 }, htmlNode('div', { class: 'modal-dialog' }, top));
  document.body.append(host);
  const hostModal = new Modal(host, { backdrop: false });
  onTestFinished(() => {
    hostModal.hide();
    hostModal.dispose();
    top.destroy();
    host.remove();
  });
  hostModal.show();
  button.focus();
  return { top, hostModal, isHostOpen: () => host.classList.contains('show') };
}

test.each([
  ['a dialog', (top) => fill(new Dialog(top), VBoxLayout, new LineEdit()).exec()],
  [
    'a menu',
    (top) => {
      const menu = new Menu(top);
      menu.addAction('Help');
      return menu.exec();
    },
  ],
])("Escape closes %s alone, and the next closes the host's modal", async (_what, open) => {
  const { top, isHostOpen } = setUp();
  const closed = open(top);
  await keyboard.press('Escape');
  await closed;
  expect([modal(), openMenus(), isHostOpen()]).toEqual([null, [], true]);
  await keyboard.press('Escape');
  expect(isHostOpen()).toBe(false);
});

test("an Escape that is held down closes a dialog, and leaves the host's modal", async () => {
  const { top, isHostOpen } = setUp();
  fill(new Dialog(top), VBoxLayout, new LineEdit()).show();
  for (const step of ['down', 'down', 'up']) await keyboard[step]('Escape');
  expect([modal(), isHostOpen()]).toEqual([null, true]);
});

test('a dialog closes with the modal that it is in', async () => {
  const { top, hostModal } = setUp();
  const result = fill(new Dialog(top), VBoxLayout, new LineEdit()).exec();
  hostModal.hide();
  expect([await result, modal()]).toEqual([null, null]);
});

test('the keys that scroll a long dialog do not reach the page', async () => {
  const heard = [];
  document.onkeydown = ({ key }) => heard.push(key);
  onTestFinished(() => (document.onkeydown = null));
  const text = new Label('line\n'.repeat(200));
  text.setFocusPolicy('ClickFocus');
  fill(new Dialog(setUp().top), VBoxLayout, text).show();
  await keyboard.press('PageDown', 'ArrowDown', 'ArrowRight', 'x');
  await expect.poll(() => modal().scrollTop).toBeGreaterThan(0);
  expect(heard).toEqual(['x']);
});
