import { Dialog, htmlNode, Label, processEvents, VBoxLayout, Widget } from 'slotkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keyboard, mouse, nextFrame } from '../../support/input.js';
import { fill, probe } from '../widgets.js';

function inPage(element) {
  onTestFinished(() => element.remove());
  return document.body.appendChild(element);
}

const styled = (name, value) => [
  () => htmlNode('div'),
  (element, hidden) => element.style.setProperty(name, hidden ? value : ''),
];
const opened = (tag) => [
  () => htmlNode(tag, { open: '' }),
  (element, hidden) => (element.open = !hidden),
];

const WAYS = {
  hidden: [() => htmlNode('div'), (element, hidden) => (element.hidden = hidden)],
  'display: none': styled('display', 'none'),
  'content-visibility': styled('content-visibility', 'hidden'),
  visibility: styled('visibility', 'hidden'),
  opacity: styled('opacity', '0'),
  'a fade': [
    () => htmlNode('div', { style: 'transition: opacity 50ms' }),
    styled('opacity', '0')[1],
  ],
  'a fold': [() => htmlNode('div', { style: 'overflow: hidden' }), styled('max-height', '0')[1]],
  'a closed details': opened('details'),
  'a closed dialog': opened('dialog'),
};

const settled = () => nextFrame().then(nextFrame).then(nextFrame);

describe.each(Object.entries(WAYS))('hidden by %s', (_way, [makeAncestor, setHidden]) => {
  test.each(['in view', 'scrolled away'])('a widget that is %s hears of it', async (where) => {
    const log = [];
    const top = fill(new Widget(), VBoxLayout, probe('child', log, ['show', 'hide']));
    top.attachShadow({ mode: 'open' });
    const [ancestor, scroller] = [makeAncestor(), htmlNode('div', {}, top)];
    Object.assign(scroller.style, { height: '50px', overflow: 'auto' });
    if (where === 'scrolled away') top.style.marginTop = '5000px';
    inPage(ancestor).append(scroller);
    await settled();
    setHidden(ancestor, true);
    await expect.poll(() => log).toEqual(['child:show', 'child:hide']);
    setHidden(ancestor, false);
    await expect.poll(() => log).toEqual(['child:show', 'child:hide', 'child:show']);
  });

  test('its dialog closes, and it can be used as soon as it is shown', async () => {
    const [ancestor, top] = [inPage(makeAncestor()), new Widget()];
    ancestor.append(top);
    const dialog = fill(new Dialog(top), VBoxLayout, new Label('Menu'));
    const answer = dialog.exec();
    await settled();
    setHidden(ancestor, true);
    expect([await answer, top.isVisible]).toEqual([null, false]);
    setHidden(ancestor, false);
    void dialog.exec();
    expect([top.isVisible, top.querySelector(':modal') !== null]).toEqual([true, true]);
    top.destroy();
  });
});

test('a slide that is marked hidden counts as gone while it fades', async () => {
  const top = new Widget();
  const slide = inPage(htmlNode('div', { style: 'display: block; transition: opacity 99s' }, top));
  await settled();
  slide.hidden = true;
  slide.style.opacity = '0';
  await expect.poll(() => top.isVisible).toBe(false);
});

test('a veil that a style sheet lifts is found gone when the user comes', async () => {
  const log = [];
  const sheet = inPage(htmlNode('style', {}, '.veil { opacity: 0 }'));
  const top = probe('top', log, ['show', 'hide']);
  inPage(htmlNode('div', { class: 'veil' }, top));
  await expect.poll(() => log).toEqual(['top:show', 'top:hide']);
  sheet.remove();
  top.focus();
  expect(log).toEqual(['top:show', 'top:hide', 'top:show']);
});

test('a dialog without a parent closes when the element around it is hidden', async () => {
  const dialog = new Dialog();
  const ancestor = inPage(htmlNode('div', {}, dialog));
  const answer = dialog.exec();
  await settled();
  expect(dialog.isVisible).toBe(true);
  ancestor.hidden = true;
  expect(await answer).toBeNull();
});

describe('in an iframe', () => {
  test('a widget has its styles, input and resize events there', async () => {
    const log = [];
    const types = ['resize', 'mousePress', 'mouseRelease', 'keyPress'];
    const child = probe('child', log, types);
    const top = inPage(fill(new Widget(), VBoxLayout, child));
    top.style.width = '80px';
    await expect.poll(() => log).toEqual(['child:resize']);
    const frame = inPage(htmlNode('iframe'));
    frame.contentDocument.body.append(top);
    top.style.width = '';
    await expect.poll(() => child.lastEvent.size.width).toBe(284);
    log.length = 0;
    const { x, y } = frame.getBoundingClientRect();
    await mouse.click({ x: x + 30, y: y + 30 });
    child.focus();
    await keyboard.press('a');
    expect(log).toEqual(['child:mousePress', 'child:mouseRelease', 'child:keyPress']);
    processEvents();
    expect([getComputedStyle(top).display, top.style.display]).toEqual(['flex', '']);
  });

  test('hiding the iframe hides the widget', async () => {
    const log = [];
    const frame = inPage(htmlNode('iframe'));
    frame.contentDocument.body.append(probe('w', log, ['show', 'hide']));
    await settled();
    frame.hidden = true;
    await expect.poll(() => log).toEqual(['w:show', 'w:hide']);
    frame.hidden = false;
    await expect.poll(() => log).toEqual(['w:show', 'w:hide', 'w:show']);
  });
});
