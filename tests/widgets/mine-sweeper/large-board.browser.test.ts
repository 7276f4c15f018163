import { expect, test } from 'vitest';
import { keyboard, mouse, nextFrame } from '../../support/input.js';
import { cell, find, findAll, focused, mount, placeOf } from './game.js';

const MILLION = 'rows="1000" cols="1000" seed="large" style="width: 500px; height: 450px"';
const cells = (game) => findAll(game, '[role=gridcell]');

function isInView(game, element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return (
    game.shadowRoot.elementFromPoint(x + width / 2, y + height / 2)?.closest('.sk-cell') === element
  );
}

test('a large board reuses a few widgets, and fills its view wherever it scrolls', async () => {
  const game = await mount(MILLION);
  await nextFrame();
  const before = cells(game);
  expect(before.length).toBeLessThan(700);

  const area = find(game, '.sk-scroll-area');
  for (const offset of [95, 12_000, 24_000]) {
    area.scrollTo(offset, offset);
    await nextFrame();
    await nextFrame();
    const { left, top } = area.getBoundingClientRect();
    for (const [x, y] of [
      [5, 5],
      [area.clientWidth - 5, area.clientHeight - 5],
    ]) {
      const place = [area.scrollTop + y, area.scrollLeft + x].map((px) => Math.floor(px / 24));
      expect(placeOf(game.shadowRoot.elementFromPoint(left + x, top + y))).toBe(place.join());
    }
  }
  expect(cells(game).every((one, i) => one === before[i])).toBe(true);

  await mouse.click(cell(game, 995, 996));
  expect(game.position[995][996]).toBe('0');
  expect(cell(game, 995, 996).parentNode.ariaRowIndex).toBe('996');
});

test('the keyboard reaches the far corner, and keeps the focus in view', async () => {
  const game = await mount(MILLION);
  game.focus();
  await keyboard.press('Control+End', 'PageUp', 'PageUp', 'PageUp', 'ArrowLeft', 'f');
  await nextFrame();
  expect([placeOf(focused(game)), focused(game).dataset.state]).toEqual(['969,998', 'flag']);
  expect(isInView(game, focused(game))).toBe(true);
});

test('one click floods a million cells', async () => {
  const game = await mount(`${MILLION} mines="1"`);
  await mouse.click(cell(game, 5, 5));
  expect(game.status).toBe('won');
  expect(cells(game).filter(({ dataset }) => dataset.state === 'closed')).toEqual([]);
});

test.each(['difficulty="hard"', MILLION])(
  'a mark repaints one cell, with %s',
  async (attributes) => {
    const game = await mount(attributes);
    await nextFrame();
    const touched = new Set();
    new MutationObserver((records) => records.forEach(({ target }) => touched.add(target))).observe(
      find(game, '[role=grid]'),
      { subtree: true, attributes: true, childList: true },
    );
    game.cycleMark(2, 3);
    await nextFrame();
    expect([...touched].map(placeOf)).toEqual(['2,3']);
  },
);

test('the counter grows for more than 999 mines, and shrinks again', async () => {
  const game = await mount('rows="100" cols="100" mines="1600" style="height: 300px"');
  const counter = find(game, '[part=counter]');
  expect([counter.ariaLabel, counter.digitCount]).toEqual(['Mines left: 1600', 4]);
  game.mines = 20;
  await expect.poll(() => [counter.ariaLabel, counter.digitCount]).toEqual(['Mines left: 20', 3]);
});
