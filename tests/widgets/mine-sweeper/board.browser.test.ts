// Board and Cell outside the game.
import { fixture } from '@open-wc/testing';
import { connect, defineWidget, ScrollArea } from 'slotkit';
import { Board, Cell } from 'slotkit/mine-sweeper';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { axeViolations, keyboard, mouse, nextFrame, touch, useTouch } from '../../support/input.js';

const modelOf = (...rows) => ({
  rows: rows.length,
  cols: rows[0].length,
  shownAt: (cell) => rows.join('')[cell],
});
const closed = (side) => ({ rows: side, cols: side, shownAt: () => '.' });
const at = (board, row, col) => board.cellAt({ row, col });
const colourOf = (element) => getComputedStyle(element).backgroundColor;

async function show(widget, style = '') {
  (await fixture(`<div style="${style}"></div>`)).append(widget);
  await nextFrame();
  return widget;
}

function listen(cell, heard = []) {
  for (const name of ['clicked', 'rightClicked', 'chorded']) {
    connect(cell, name, cell, ({ row, col }) => heard.push(`${name} ${row},${col}`));
  }
  return heard;
}

async function showBoard(model, style) {
  const [board, heard] = [new Board(), []];
  connect(board, 'cellCreated', board, (cell) => listen(cell, heard));
  board.setModel(model);
  return [await show(board, style), heard];
}

describe('a Cell by itself', () => {
  test('emits one signal for each click, tap and key', async () => {
    const cell = await show(new Cell());
    const heard = listen(cell);
    for (const button of ['left', 'right', 'middle']) await mouse.click(cell, button);
    await keyboard.press('Enter', 'f');
    await useTouch();
    await touch.tap(cell);
    await expect
      .poll(() => heard.map((line) => line.split(' ')[0]))
      .toEqual(['clicked', 'rightClicked', 'chorded', 'clicked', 'rightClicked', 'clicked']);
  });

  test('emits nothing for a press that ends elsewhere, or while it is disabled', async () => {
    const cell = await show(new Cell());
    const heard = listen(cell);
    await mouse.move(cell);
    await mouse.down();
    expect(cell.hasAttribute('data-pressed')).toBe(true);
    await mouse.move({ x: 300, y: 300 });
    await mouse.up();
    cell.setEnabled(false);
    await mouse.click(cell);
    expect([heard, cell.hasAttribute('data-pressed')]).toEqual([[], false]);
  });

  test('has a size, a colour and a name', async () => {
    const cell = await show(new Cell(), '--mines-cell-size: 40px; --mines-closed: rgb(1, 2, 3)');
    expect([cell.offsetWidth, cell.offsetHeight, colourOf(cell)]).toEqual([40, 40, 'rgb(1, 2, 3)']);
    expect(await axeViolations(cell.parentNode)).toEqual([]);
  });
});

describe('a Board by itself', () => {
  test('has its own look, and honours the properties', async () => {
    const [board] = await showBoard(modelOf('.1'));
    const colours = () => [board, at(board, 0, 0), at(board, 0, 1)].map(colourOf);
    expect(colours()).toEqual(['rgb(244, 247, 248)', 'rgb(127, 194, 192)', 'rgb(229, 236, 238)']);
    board.parentNode.style.cssText =
      '--mines-background: red; --mines-closed: lime; --mines-open: blue; --mines-cell-size: 50px';
    expect(colours()).toEqual(['rgb(255, 0, 0)', 'rgb(0, 255, 0)', 'rgb(0, 0, 255)']);
    expect([board.offsetWidth, board.offsetHeight]).toEqual([100, 50]);
  });

  test("leaves the page's own elements unstyled", async () => {
    await showBoard(modelOf('F1'));
    const other = await fixture('<p data-state="flag" part="n1" data-hint="safe">text</p>');
    expect(getComputedStyle(other).color).toBe('rgb(0, 0, 0)');
  });

  test('gives its cells no listeners and no shadow roots', async () => {
    const listening = vi.spyOn(EventTarget.prototype, 'addEventListener');
    onTestFinished(() => listening.mockRestore());
    const [board, heard] = await showBoard(closed(3));
    await mouse.click(at(board, 1, 2));
    expect(heard).toEqual(['clicked 1,2']);
    expect(listening.mock.contexts.filter((target) => target instanceof Cell)).toEqual([]);
    expect(at(board, 1, 2).shadowRoot).toBeNull();
  });

  test('leaves a click to the cell, and moves a drag on to the next', async () => {
    const [board, heard] = await showBoard(closed(3));
    const held = [];
    connect(board, 'pressedChanged', board, (isPressed) => held.push(isPressed));
    const release = vi.spyOn(at(board, 0, 0), 'mouseReleaseEvent');
    await mouse.click(at(board, 0, 0));
    expect(release).toHaveBeenCalledOnce();
    await mouse.down();
    for (const col of [1, 0, 2]) await mouse.move(at(board, 0, col));
    expect([...board.querySelectorAll('[data-pressed]')]).toEqual([at(board, 0, 2)]);
    await mouse.up();
    expect(heard).toEqual(['clicked 0,0', 'clicked 0,2']);
    expect(held).toEqual([true, false, true, false]);
  });

  test('ends a press that was dragged to another cell when the window loses the focus', async () => {
    const [board, heard] = await showBoard(closed(3));
    await mouse.move(at(board, 0, 0));
    await mouse.down();
    await mouse.move(at(board, 2, 2));
    window.dispatchEvent(new Event('blur'));
    await mouse.up();
    expect([heard, board.querySelector('[data-pressed]')]).toEqual([[], null]);
  });

  test('takes a click on the rounded corner of a cell', async () => {
    const [board, heard] = await showBoard(closed(3));
    const { x, y } = at(board, 1, 2).getBoundingClientRect();
    await mouse.click({ x, y });
    expect(heard).toEqual(['clicked 1,2']);
  });

  test.each(['Enter', 'Space'])('in flag mode %s marks, and still chords a number', async (key) => {
    const [board, heard] = await showBoard(modelOf('.1'));
    board.setFlagMode(true);
    board.focus();
    await keyboard.press(key, 'ArrowRight', key);
    expect(heard).toEqual(['rightClicked 0,0', 'chorded 0,1']);
  });

  test('shows marks and chances until they are replaced', async () => {
    const [board] = await showBoard(modelOf('..1'));
    const read = (name) => [0, 1, 2].map((col) => at(board, 0, col).getAttribute(name));
    board.setMarks(new Map([[2, 'subject']]));
    board.setChances([0.001, NaN, 0]);
    await nextFrame();
    expect(read('data-hint')).toEqual([null, null, 'subject']);
    expect(read('aria-description')).toEqual(['Risk of a mine: <1%', null, null]);
    board.setMarks(new Map());
    board.setChances(null);
    await nextFrame();
    expect([...read('data-hint'), ...read('data-chance')]).toEqual(Array(6).fill(null));
  });

  test('fills the window with cells wherever the page scrolls, if it is large', async () => {
    const [board] = await showBoard(closed(300));
    onTestFinished(() => scrollTo(0, 0));
    scrollTo(3000, 4000);
    await expect.poll(() => document.elementFromPoint(1200, 850)?.dataset.state).toBe('closed');
    expect(board.querySelectorAll('.sk-cell').length).toBeLessThan(3000);
  });

  test('brings a marked place of a large board into its scroll area', async () => {
    const [area, board] = [new ScrollArea(), new Board()];
    area.setMaximumHeight(200);
    area.setWidget(board);
    board.setModel(closed(300));
    board.setMarks(new Map([[250 * 300 + 200, 'safe']]));
    await show(area, 'width: 300px');
    board.ensureVisible({ row: 250, col: 200 });
    const { x, y } = area.getBoundingClientRect();
    await expect.poll(() => document.elementFromPoint(x + 150, y + 100).dataset.hint).toBe('safe');
  });
});

test('createElement makes a Board and a Cell that work', async () => {
  class Filled extends Board {
    constructor() {
      super();
      this.setModel(closed(2));
    }
  }
  defineWidget('filled-board', Filled);
  const board = await show(document.createElement('filled-board'));
  expect([board.role, board.part.value, board.offsetWidth]).toEqual(['grid', 'board', 64]);
  expect(document.createElement(new Board().localName)).toBeInstanceOf(Board);

  const cell = await show(document.createElement(new Cell().localName));
  const heard = listen(cell);
  await mouse.click(cell);
  expect(heard).toEqual(['clicked 0,0']);
});
