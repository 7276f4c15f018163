import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyboard, mouse, nextFrame, touch, useTouch } from '../../support/input.js';
import { all, choose, click, dialogText, fill, pixelOf, pointIn, run, the } from './support.js';

test('the counter counts clicks, and cannot be typed into', async () => {
  await run('counter');
  await click('Count');
  await keyboard.press('Space');
  expect((await fill('Clicks so far', '9')).value).toBe('2');
});

test('the converter works both ways, and a text that is no number changes nothing', async () => {
  await run('temperature-converter');
  const fields = all('textbox');
  const texts = () => fields.map((field) => field.value);
  expect(texts()).toEqual(['', '']);
  await fill('Celsius:', '-40.');
  expect(texts()).toEqual(['-40.', '-40']);
  await fill('Fahrenheit:', '100x');
  expect([...texts(), fields[1].ariaInvalid]).toEqual(['37.78', '100x', 'true']);
  await fill('Celsius:', '100');
  expect([...texts(), fields[1].ariaInvalid]).toEqual(['100', '212', null]);
});

test('the flight booker books only real dates in the right order', async () => {
  await run('flight-booker');
  const [[out, back], book] = [all('textbox'), the('button', 'Book')];
  expect([back.value, back.disabled, book.disabled]).toEqual([out.value, true, false]);
  await fill('Out:', '29.02.2031');
  expect([out.ariaInvalid, book.disabled]).toEqual(['true', true]);
  await fill('Out:', '29.02.2032');
  await keyboard.press('Shift+Tab', 'ArrowDown');
  await fill('Back:', '28.02.2032');
  expect([out.ariaInvalid, back.ariaInvalid, book.disabled]).toEqual([null, null, true]);
  await fill('Back:', 'soon');
  expect(back.ariaInvalid).toBe('true');
  await fill('Back:', '29.02.2032');
  await click('Book');
  expect(dialogText()).toContain('return flight leaves on 29.02.2032, back on 29.02.2032.');
});

test('the timer stops when full, goes on with a longer duration, and resets', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const top = await run('timer');
  const after = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    await nextFrame();
    return [/[\d.]+ s of \d+ s/.exec(top.textContent)[0], the('progressbar').value];
  };
  expect(await after(3000)).toEqual(['3.0 s of 15 s', 20]);
  expect(await after(20_000)).toEqual(['15.0 s of 15 s', 100]);
  await click('Duration:', 'slider');
  await keyboard.press('End');
  expect(await after(3000)).toEqual(['18.0 s of 30 s', 60]);
  await keyboard.press('Home');
  expect(await after(3000)).toEqual(['18.0 s of 0 s', 100]);
  await keyboard.press('PageUp');
  await click('Reset');
  expect(await after(1000)).toEqual(['1.0 s of 10 s', 10]);
});

test('CRUD changes the selected person of a filtered list', async () => {
  await run('crud');
  const names = () => all('option').map((option) => option.textContent);
  const isOff = () => ['Update', 'Delete'].map((name) => the('button', name).disabled);
  expect(isOff()).toEqual([true, true]);
  await fill('Filter prefix:', 'h');
  expect(names()).toEqual(['Holmes, Sherlock', 'Hawkins, Jim']);
  await click('Hawkins, Jim', 'option');
  await fill('Surname:', 'Hook');
  await click('Update');
  await fill('Name:', 'James');
  await click('Create');
  expect(names()).toEqual(['Holmes, Sherlock', 'Hook, Jim', 'Hook, James']);
  await mouse.doubleClick(the('button', 'Delete'));
  await fill('Filter prefix:', 'x');
  expect([names(), isOff()]).toEqual([[], [true, true]]);
  await fill('Filter prefix:', '');
  expect(names()).toEqual(['Holmes, Sherlock', 'Eyre, Jane', 'Hook, James']);
});

test('CRUD selects nobody in place of a person whom the filter hides', async () => {
  await run('crud');
  await click('Eyre, Jane', 'option');
  await fill('Filter prefix:', 'h');
  await keyboard.press('Backspace');
  expect([all('option').length, the('button', 'Delete').disabled]).toEqual([3, true]);
});

describe('the circle drawer', () => {
  const isFilled = (x, y) => pixelOf(the('application'), x, y)[3] > 150;
  const at = (x, y) => pointIn(the('application'), x, y);

  test('fills the nearest circle under the pointer, and undoes circles', async () => {
    await run('circle-drawer');
    for (const x of [100, 125, 130]) await mouse.click(at(x, 50));
    expect(the('application').ariaLabel).toBe('Circles: 2');
    await mouse.move(at(110, 50));
    await expect.poll(() => [isFilled(90, 50), isFilled(135, 50)]).toEqual([true, false]);
    await keyboard.press('Control+z');
    expect(the('application').ariaLabel).toBe('Circles: 1');
    await mouse.click(at(200, 50));
    expect(the('button', 'Redo').disabled).toBe(true);
  });

  test('changes a diameter at once and in sight, as one step of undo', async () => {
    await run('circle-drawer');
    await mouse.click(at(100, 50));
    await mouse.click(at(100, 50), 'right');
    await choose('Adjust diameter…');
    expect(the('dialog').getBoundingClientRect().top).toBeCloseTo(at(100, 100).y, -1);
    await keyboard.press('PageUp', 'PageUp', 'PageUp');
    expect(isFilled(130, 50)).toBe(true);
    await keyboard.press('Escape');
    await click('Undo');
    await mouse.move(at(100, 50));
    await expect.poll(() => [isFilled(115, 50), isFilled(122, 50)]).toEqual([true, false]);
    await click('Redo');
    await mouse.move(at(100, 50));
    await expect.poll(() => isFilled(130, 50)).toBe(true);
  });

  test('draws a circle and changes it by keyboard', async () => {
    await run('circle-drawer');
    await keyboard.press('ArrowRight', 'Enter', 'Enter', 'ArrowDown', 'Enter');
    expect(dialogText()).toContain('Circle at 110, 100');
    await keyboard.press('End', 'Escape');
    await expect.poll(() => isFilled(200, 100)).toBe(true);
  });

  test('opens the menu for a tap on a circle', async () => {
    await run('circle-drawer');
    await mouse.click(at(100, 50));
    await useTouch();
    await touch.tap(at(100, 50));
    await expect.poll(() => all('menuitem').length).toBe(1);
    await touch.tap(the('menuitem'));
    await expect.poll(dialogText).toContain('Circle at 100, 50');
  });
});

test('Cells edits formulas, shows values, and recovers from a cycle', async () => {
  const top = await run('cells');
  const cell = (name) =>
    top.querySelector(
      `[aria-rowindex="${Number(name.slice(1)) + 2}"] > [aria-colindex="${name.charCodeAt(0) - 63}"]`,
    );
  const enter = async (name, text) => {
    await mouse.click(cell(name));
    await keyboard.type(`${text}\n`);
  };
  await enter('C1', '10');
  expect([cell('D1').textContent, cell('D3').textContent]).toEqual(['35', '44']);
  await mouse.doubleClick(cell('D3'));
  expect(document.activeElement.value).toBe('=SUM(D1:D2)');
  await keyboard.press('Escape');
  await enter('B1', '=d3');
  expect([cell('D2').textContent, cell('D3').textContent]).toEqual(['9', '#CYCLE']);
  await keyboard.press('ArrowUp');
  expect(top.textContent).toContain('B1: =d3 — A formula needs its own result.');
  await keyboard.press('Delete');
  expect(cell('D3').textContent).toBe('9');
  await enter('A4', '5\n1234567890123');
  expect([cell('A4').textContent, cell('A5').textContent]).toEqual(['5', '1234567890123']);
  await keyboard.press('ArrowUp', 'Backspace');
  expect(cell('A5').textContent).toBe('');
  await keyboard.press('Control+End');
  await keyboard.type('=D3/2\n');
  expect(cell('Z99').textContent).toBe('4.5');
});
