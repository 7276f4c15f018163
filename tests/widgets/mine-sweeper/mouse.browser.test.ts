import { SignalSpy } from 'slotkit/testing';
import { describe, expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { cell, find, findAll, mount, mountOpened, OPENED, pressed, record } from './game.js';

const OUTSIDE = { x: 1000, y: 700 };
/** `OPENED`, after a chord on the 1 at the top with its mine flagged. */
const CHORDED = ['..110', '..F10', '.2110', '.1000'];

async function mountFlagged() {
  const game = await mountOpened();
  game.cycleMark(1, 2);
  return game;
}

describe('the left button', () => {
  test('opens a region on release, and not before', async () => {
    const game = await mount();
    await mouse.move(cell(game, 3, 4));
    await mouse.down();
    expect([game.status, pressed(game)]).toEqual(['ready', ['3,4']]);
    await mouse.up();
    expect([game.position, pressed(game)]).toEqual([OPENED, []]);
  });

  test('opens a number alone', async () => {
    const game = await mount();
    await mouse.click(cell(game, 1, 1));
    expect(game.position).toEqual(['.....', '.2...', '.....', '.....']);
  });

  test('opens the cell where it is released, and none outside the board', async () => {
    const game = await mount();
    for (const end of [OUTSIDE, cell(game, 0, 1)]) {
      await mouse.move(cell(game, 0, 0));
      await mouse.down();
      await mouse.move(end);
      await mouse.up();
    }
    expect(game.position).toEqual(['.2...', '.....', '.....', '.....']);
  });

  test('leaves a flag alone, and opens a question mark, by click and by flood', async () => {
    const game = await mount();
    for (const [row, col] of [
      [0, 4],
      [1, 4],
      [2, 2],
      [2, 2],
      [1, 1],
      [1, 1],
    ])
      game.cycleMark(row, col);
    for (const [row, col] of [
      [0, 4],
      [1, 1],
      [3, 4],
    ])
      await mouse.click(cell(game, row, col));
    expect(game.position).toEqual(['....F', '.2.1F', '.2110', '.1000']);
  });

  test.each([8, 40, 80])('never loses the first move, with %i mines in 81 cells', async (mines) => {
    const game = await mount(`mines="${mines}" seed="first"`);
    await mouse.click(cell(game, 4, 4));
    expect(game.position[4][4]).toBe(mines === 80 ? '8' : '0');
  });

  test('on a mine shows every mine and wrong flag, and freezes the game', async () => {
    const game = await mountOpened();
    const ends = record(game, 'mines-end');
    game.cycleMark(0, 0);
    game.cycleMark(0, 1);
    await mouse.click(cell(game, 1, 2));
    await mouse.click(cell(game, 1, 1));
    await mouse.click(cell(game, 1, 0), 'right');
    expect(game.position).toEqual(['F!.10', '..X10', '.2110', '*1000']);
    expect(ends).toEqual([{ won: false, ms: game.elapsedMs }]);
    const states = [
      [0, 0],
      [0, 1],
      [0, 2],
      [0, 3],
      [0, 4],
      [1, 2],
      [3, 0],
    ].map(([row, col]) => cell(game, row, col).dataset.state);
    expect(states).toEqual(['flag', 'wrong-flag', 'closed', 'number', 'empty', 'exploded', 'mine']);
    expect(find(game, '[part=message]').innerText).toContain('Game over');
  });

  test('on the last safe cell wins', async () => {
    const game = await mountOpened();
    const ends = record(document, 'mines-end');
    for (const [row, col] of [
      [0, 1],
      [0, 2],
      [1, 0],
      [1, 1],
      [2, 0],
    ])
      await mouse.click(cell(game, row, col));
    expect([game.status, ends]).toEqual(['won', [{ won: true, ms: game.elapsedMs }]]);
    expect(find(game, '[part=message]').innerText).toContain('You won');
  });
});

describe('marking', () => {
  async function statesAfterRightClicks(game) {
    const states = [];
    for (let i = 0; i < 3; i++) {
      await mouse.click(cell(game, 0, 0), 'right');
      states.push(cell(game, 0, 0).dataset.state);
    }
    return states;
  }

  test('goes from flag to question mark to closed', async () => {
    expect(await statesAfterRightClicks(await mount())).toEqual(['flag', 'question', 'closed']);
  });

  test('passes over the question mark with no-question-marks', async () => {
    const game = await mount('no-question-marks');
    expect(await statesAfterRightClicks(game)).toEqual(['flag', 'closed', 'flag']);
  });

  test('shows no browser menu', async () => {
    const game = await mount();
    const menus = [];
    game.addEventListener('contextmenu', (event) => menus.push(event.defaultPrevented));
    await mouse.click(cell(game, 0, 0), 'right');
    expect(menus).toEqual([true]);
  });

  test('by Ctrl+click marks once and never opens', async () => {
    const game = await mount();
    await keyboard.down('Control');
    await mouse.click(cell(game, 0, 0));
    const first = game.position[0];
    await mouse.click(cell(game, 0, 0));
    await keyboard.up('Control');
    expect([first, game.position[0], game.status]).toEqual(['F....', '?....', 'ready']);
  });

  test('takes the counter below zero', async () => {
    const game = await mount();
    for (const col of [0, 1, 2, 3]) await mouse.click(cell(game, 0, col), 'right');
    expect(find(game, '[part=counter]').ariaLabel).toBe('Mines left: -1');
  });
});

describe('a chord', () => {
  test.each([
    ['a double click', (target) => mouse.doubleClick(target)],
    ['a middle click', (target) => mouse.click(target, 'middle')],
  ])('comes from %s', async (_, chord) => {
    const game = await mountFlagged();
    await chord(cell(game, 0, 3));
    expect(game.position).toEqual(CHORDED);
  });

  const orders = [
    ['left', 'right'],
    ['right', 'left'],
  ];
  test.each(orders.flatMap((downs) => orders.map((ups) => [downs, ups])))(
    'comes once from %j down and %j up',
    async (downs, ups) => {
      const game = await mountFlagged();
      const chords = new SignalSpy(cell(game, 0, 3).chorded);
      await mouse.move(cell(game, 0, 3));
      for (const button of downs) await mouse.down(button);
      await mouse.up(ups[0]);
      await mouse.move(cell(game, 0, 0));
      await mouse.up(ups[1]);
      expect([game.position, chords.count]).toEqual([CHORDED, 1]);
    },
  );

  test('opens nothing while the flags do not match, and leaves question marks', async () => {
    const game = await mountOpened();
    await mouse.click(cell(game, 0, 3), 'middle');
    expect(game.position).toEqual(OPENED);
    for (const [row, col] of [
      [1, 2],
      [0, 2],
      [0, 2],
    ])
      game.cycleMark(row, col);
    await mouse.click(cell(game, 0, 3), 'middle');
    expect(game.position[0]).toBe('..?10');
  });

  test('with a wrong flag loses', async () => {
    const game = await mountOpened();
    game.cycleMark(0, 2);
    await mouse.doubleClick(cell(game, 0, 3));
    expect(game.position).toEqual(['*.!10', '..X10', '.2110', '*1000']);
  });

  test('does not come from a double click that began on a closed cell', async () => {
    const game = await mountFlagged();
    await mouse.doubleClick(cell(game, 0, 2));
    expect(game.position).toEqual(CHORDED);
  });
});

describe('the highlight', () => {
  test('makes the cat wary for as long as it lasts', async () => {
    const game = await mountOpened();
    const face = () => findAll(game, '[part=face] path').filter((path) => path.getBBox().width > 0);
    const calm = face();
    await mouse.move(cell(game, 0, 3));
    await mouse.down();
    expect([calm.length, face().length, face()[0] === calm[0]]).toEqual([1, 1, false]);
    await mouse.up();
    expect(face()).toEqual(calm);
  });

  test.each(['left', 'right', 'middle'])('follows the %s button until release', async (button) => {
    const game = await mountOpened();
    game.cycleMark(1, 0);
    await mouse.move(cell(game, 0, 3));
    await mouse.down(button);
    expect(pressed(game)).toEqual(['0,2', '1,2']);
    await mouse.move(cell(game, 2, 1));
    expect(pressed(game)).toEqual(['1,1', '1,2', '2,0', '3,0']);
    await mouse.up(button);
    expect(pressed(game)).toEqual([]);
  });

  test.each([
    ['the window loses the focus', () => window.dispatchEvent(new Event('blur'))],
    ['a new game starts', (game) => game.newGame()],
    ['the game is paused', (game) => [game.pause(), game.resume()]],
    ['the element is moved', (game) => game.parentNode.append(game)],
  ])('ends, and the release does nothing, when %s', async (_, interrupt) => {
    const game = await mountOpened();
    await mouse.move(cell(game, 0, 0));
    await mouse.down();
    interrupt(game);
    expect(findAll(game, '[data-pressed]')).toEqual([]);
    await mouse.up();
    expect(game.position[0][0]).toBe('.');
    await mouse.click(cell(game, 0, 1));
    expect(game.position[0][1]).toBe('2');
  });
});
