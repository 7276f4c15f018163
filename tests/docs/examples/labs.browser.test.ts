import { FileDialog, Pixmap } from 'slotkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import manual from '../../../docs/board.md?raw';
import lightsOut from '../../../docs/examples/lights-out/main.ts?raw';
import {
  keyboard,
  mouse,
  nextFrame,
  touch,
  useClipboard,
  useTouch,
  useViewport,
} from '../../support/input.js';
import { all, choose, click, dialogText, pixelOf, pointIn, run, the } from './support.js';

function useFakeClock(now) {
  vi.useFakeTimers({ now, toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
}

function spyOn(object, method) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('the calculator takes clicks and keys alike', async () => {
  await run('calculator');
  for (const key of '12×3') await click(key);
  await keyboard.press('Control+0', 'Enter');
  expect(the('status').textContent).toBe('36');
  const sums = {
    '2+3*4=': '20',
    '.1+.2=': '0.3',
    '007..5': '7.5',
    '9+-4=': '5',
    '6*n2=': '-12',
    '6*2=n+1=': '-11',
    '5*-3=': '-15',
    '5*-+3=': '8',
    '1234.56-1234.5=': '0.06',
    '123456789012*10+3=': '1.23456789012e+12',
    '1+1=5': '5',
    '1/0=': 'Error',
    '1/0=4+4=': '8',
    '12345678901234': '123456789012',
  };
  for (const [keys, result] of Object.entries(sums)) {
    await keyboard.press('Escape');
    await keyboard.type(keys);
    expect([keys, the('status').textContent]).toEqual([keys, result]);
  }
  await keyboard.press('Escape', '4', '2', 'Backspace');
  expect(the('status').textContent).toBe('4');
});

test('the clock points at the time, and moves on', async () => {
  useFakeClock(new Date(2031, 0, 1, 3, 0, 30));
  await run('analog-clock');
  const isInked = (x, y) => pixelOf(the('img'), 120 + x, 120 + y)[3] > 100;
  const hands = () => [isInked(0, -35), isInked(35, 0), isInked(0, 35), isInked(-35, 0)];
  expect(hands()).toEqual([true, true, true, false]);
  await vi.advanceTimersByTimeAsync(15_000);
  await nextFrame();
  expect(hands()).toEqual([true, true, false, true]);
  await click('Second hand', 'checkbox');
  expect(hands()).toEqual([true, true, false, false]);
});

test('the cannon misses, hits, runs out of balls and starts again', async () => {
  useFakeClock();
  let calls = 0;
  // The target is in the middle of its range, and the labels' random ids still differ.
  spyOn(Math, 'random').mockImplementation(() => 0.5 + ++calls / 1e9);
  const top = await run('cannon');
  const score = () => /Hits: (\d+)Balls: (\d+)/.exec(top.textContent).slice(1).join();
  const shoot = async () => {
    await keyboard.press('f', 'f');
    await vi.advanceTimersByTimeAsync(5000);
    await nextFrame();
  };
  await click('Power', 'slider');
  await keyboard.press('Home');
  await shoot();
  expect(score()).toBe('0,9');
  await keyboard.press('End', 'PageDown', 'PageDown', 'ArrowUp');
  await shoot();
  expect(score()).toBe('1,8');
  for (let ball = 0; ball < 8; ball++) await shoot();
  expect([all('img', 'Game over').length, the('button', 'Fire').disabled]).toEqual([1, true]);
  await click('New game');
  expect([score(), the('button', 'Fire').disabled]).toEqual(['0,10', false]);
});

test('Lights Out, which the manual quotes, is won by mouse, key and finger', async () => {
  expect(manual).toContain(lightsOut);
  const game = await run('lights-out');
  const board = the('grid', 'Lights Out');
  const places = [0, 0, 0, 0, 4, 4, 1, 1, 3, 2];
  const random = spyOn(Math, 'random').mockImplementation(() => (places.shift() + 0.5) / 5);
  await click('New game');
  random.mockRestore();
  const lamp = board.cellAt({ row: 1, col: 1 });
  expect([lamp.ariaLabel, lamp.textContent, getComputedStyle(lamp).backgroundColor]).toEqual([
    'Lit, row 2, column 2',
    '★',
    'rgb(255, 215, 0)',
  ]);
  await mouse.click(board.cellAt({ row: 4, col: 4 }));
  await mouse.doubleClick(lamp);
  expect(game.textContent).toContain('Lit: 10');
  await keyboard.press('Space');
  expect([lamp.ariaLabel, lamp.textContent]).toEqual(['Dark, row 2, column 2', '']);
  await useTouch();
  await touch.tap(board.cellAt({ row: 3, col: 2 }));
  await expect.poll(() => game.textContent).toContain('Lights out!');
});

describe('the text editor', () => {
  async function start() {
    const saves = spyOn(FileDialog, 'saveFileContent').mockReturnValue().mock.calls;
    const editor = await run('text-editor');
    await click('Text', 'textbox');
    await keyboard.type('one\ntwo');
    return { editor, saves };
  }

  async function open(content, name) {
    spyOn(FileDialog, 'getOpenFileName').mockResolvedValue(new File([content], name));
    await keyboard.press('Control+o');
    await expect.poll(dialogText).toBeDefined();
  }

  test('edits through its menus and tool bar, and shows where the cursor is', async () => {
    const { editor } = await start();
    expect(editor.statusBar.textContent).toBe('untitled.txt* · Ln 2, Col 4');
    await keyboard.press('Shift+Home');
    await useClipboard();
    await choose('Edit', 'Cut');
    expect(editor.edit.plainText).toBe('one\n');
    await click('Undo');
    expect(editor.edit.plainText).toBe('one\ntwo');
    await click('Redo');
    await keyboard.press('Control+v', 'Control+v');
    expect(editor.edit.plainText).toBe('one\ntwotwo');
  });

  test('saves by Ctrl+S, changed or not, and under another name', async () => {
    const { saves } = await start();
    expect(document.title).toBe('untitled.txt* – Text editor');
    await keyboard.press('Control+s', 'Control+s', 'Alt+f', 'a');
    await keyboard.type('a.md\n');
    expect(saves.map(([, name]) => name)).toEqual(['untitled.txt', 'untitled.txt', 'a.md']);
    expect([saves[2][0], document.title]).toEqual(['one\ntwo', 'a.md – Text editor']);
  });

  test('asks before New, Open and Quit lose a change', async () => {
    const { editor, saves } = await start();
    for (const command of ['New', 'Quit']) {
      await choose('File', command);
      await click('Cancel');
      expect([editor.isVisible, editor.edit.plainText]).toEqual([true, 'one\ntwo']);
    }
    await open('\uFEFFä\r\nb', 'notes.txt');
    await keyboard.press('Enter');
    expect([saves, editor.edit.plainText]).toEqual([[['one\ntwo', 'untitled.txt']], 'ä\nb']);
    await keyboard.type('x');
    await choose('File', 'Quit');
    await click('Discard');
    expect([editor.isVisible, saves.length]).toEqual([false, 1]);
  });

  test.each([
    ['\uFEFFa\r\nb\r\n', '\uFEFFa\r\nb\r\n\r\n', undefined],
    ['a\rb', 'a\rb\r', undefined],
    ['a\r\nb\nc', 'a\r\nb\r\nc\r\n', expect.stringContaining('Mixed line ends')],
  ])('saves %j as it came, and a change in its manner', async (content, changed, notice) => {
    const saves = spyOn(FileDialog, 'saveFileContent').mockReturnValue().mock.calls;
    const editor = await run('text-editor');
    void editor.load(new File([content], 'a.txt'));
    await expect.poll(() => document.title).toContain('a.txt');
    expect(dialogText()).toEqual(notice);
    await keyboard.press('Escape', 'Control+s', 'Control+End', 'Enter', 'Control+s');
    expect(saves.map(([saved]) => saved)).toEqual([content, changed]);
  });

  test('refuses a file that is huge or no text, and keeps its own', async () => {
    const { editor } = await start();
    await open(new Uint8Array(1_000_001), 'big.txt');
    expect(dialogText()).toContain('big.txt is over 1 MB.');
    await keyboard.press('Enter');
    await open(new Uint8Array([0x89, 0x50]), 'a.png');
    expect(dialogText()).toContain('a.png cannot be read as UTF-8 text.');
    await keyboard.press('Enter');
    expect(editor.edit.plainText).toBe('one\ntwo');
  });
});

describe('the sketch pad', () => {
  const [WHITE, BLUE] = [
    [255, 255, 255, 255],
    [29, 78, 216, 255],
  ];
  const at = (x, y) => pointIn(the('application'), x, y);
  const shown = (x, y) => expect.poll(() => pixelOf(the('application'), x, y));

  async function drawLine(y) {
    await mouse.move(at(20, y));
    await mouse.down();
    await mouse.move(at(120, y));
    await mouse.up();
  }

  test('draws in the chosen colour, and undoes stroke by stroke', async () => {
    await run('sketch-pad');
    await drawLine(30);
    await choose('Pen', 'Colour…');
    await click('Code or name:', 'textbox');
    await keyboard.press('Control+a');
    await keyboard.type('#ff0000\n');
    await drawLine(60);
    await shown(70, 60).toEqual([255, 0, 0, 255]);
    await keyboard.press('Control+z');
    await shown(70, 60).toEqual(WHITE);
    await shown(70, 30).toEqual(BLUE);
    expect(document.title).toBe('sketch.png* – Sketch pad');
    await keyboard.press('Control+z');
    expect(document.title).toBe('sketch.png – Sketch pad');
  });

  test('draws by key, and by finger on a phone', async () => {
    await run('sketch-pad');
    await keyboard.press('ArrowDown', ...Array(4).fill('Shift+ArrowRight'));
    await shown(335, 250).toEqual(BLUE);
    await useViewport(360, 640);
    await useTouch();
    await touch.start(at(50, 20));
    for (const y of [60, 100, 140]) await touch.move(at(50, y));
    await touch.end();
    await shown(50, 120).not.toEqual(WHITE);
    expect(the('button', 'Undo stroke').disabled).toBe(false);
  });

  test('opens what it has saved, and asks before a sketch is lost', async () => {
    const saves = spyOn(FileDialog, 'saveFileContent').mockReturnValue().mock.calls;
    const pad = await run('sketch-pad');
    await drawLine(30);
    void pad.load(new File(['no picture'], 'notes.png'));
    await expect.poll(dialogText).toContain('notes.png');
    await keyboard.press('Enter');
    await choose('File', 'Quit');
    await click('Cancel');
    await shown(70, 30).toEqual(BLUE);
    await choose('File', 'New');
    await keyboard.press('Enter');
    await shown(70, 30).toEqual(WHITE);
    const [[png, name]] = saves;
    expect([name, (await Pixmap.load(png)).size]).toEqual([
      'sketch.png',
      { width: 640, height: 480 },
    ]);
    await pad.load(new File([png], 'mine.png'));
    await shown(70, 30).toEqual(BLUE);
  });
});

test('falling blocks fall, clear rows, pause and end', async () => {
  useFakeClock();
  const top = await run('falling-blocks');
  const well = the('application');
  const isFilled = (column, row) => pixelOf(well, column * 18 + 9, row * 18 + 9)[0] > 100;
  // Each piece is the square.
  spyOn(Math, 'random').mockReturnValue(0.2);
  await keyboard.press('n', 'n');
  expect([isFilled(4, 0), isFilled(4, 2)]).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(1600);
  expect([isFilled(4, 0), isFilled(4, 2)]).toEqual([false, true]);
  for (const steps of [-4, -2, 2, 4]) {
    const key = steps < 0 ? 'ArrowLeft' : 'ArrowRight';
    await keyboard.press(...Array(Math.abs(steps)).fill(key), 'Space');
  }
  expect(isFilled(0, 17)).toBe(true);
  await click('Drop');
  expect([isFilled(0, 17), top.querySelector('.sk-lcd-number').value]).toEqual([false, 300]);
  await keyboard.press('p', 'Space');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(well.ariaLabel).toBe('Paused');
  await click('Resume');
  await keyboard.press(...Array(9).fill('Space'));
  expect(well.ariaLabel).toBe('Game over');
});
