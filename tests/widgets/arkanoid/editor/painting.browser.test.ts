import { SceneLoader } from 'slotkit/arkanoid';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  axeViolations,
  devtools,
  keyboard,
  mouse,
  touch,
  useViewport,
} from '../../../support/input.js';
import { all, button, click } from '../support.js';
import {
  cell,
  draft,
  drag,
  editing,
  editingSmall,
  field,
  grid,
  mountEditor,
  picture,
  status,
  typeInto,
} from './support.js';

const shows = (game, expected) => expect.poll(() => picture(game)).toBe(expected);

describe('the mouse', () => {
  test('a fast drag leaves no gaps, and is one step to undo and redo', async () => {
    const game = await editingSmall();
    await click(game, 'blue');
    await drag(cell(game, 1, 0), cell(game, 1, 3));
    await mouse.click(cell(game, 2, 2));
    await shows(game, 'r.../bbbb/..b.');
    await click(game, 'Undo', 'Undo');
    await shows(game, 'r.../..../....');
    await click(game, 'Redo');
    await shows(game, 'r.../bbbb/....');
  });

  test('the right button and the eraser both erase', async () => {
    const game = await editing(['red,red,red']);
    await mouse.click(cell(game, 0, 0), 'right');
    await click(game, 'eraser');
    await mouse.click(cell(game, 0, 2));
    await shows(game, '.r.');
  });

  test('a stroke that clears a long message does not move the grid', async () => {
    const game = await editing(['LevelSize,40x40', 'red,'.repeat(40), 'steel,'.repeat(40)]);
    await useViewport(360, 640);
    await expect.poll(() => grid(game).offsetWidth).toBeGreaterThan(300);
    await click(game, 'Check');
    const height = grid(game).offsetHeight;
    await mouse.move(cell(game, 30, 5));
    await mouse.down();
    await expect.poll(() => status(game)).toContain('paint');
    const heightInStroke = grid(game).offsetHeight;
    await mouse.up();
    expect(heightInStroke).toBe(height);
  });
});

describe('touch', () => {
  async function touching() {
    const game = await editingSmall();
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
    onTestFinished(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
    return game;
  }

  test('a finger paints downwards without scrolling', async () => {
    const game = await touching();
    await touch.start(cell(game, 0, 3));
    await touch.move(cell(game, 1, 3));
    await touch.move(cell(game, 2, 3));
    await touch.end();
    await shows(game, 'r..g/...g/...g');
  });

  test('a second finger takes the stroke of the first back', async () => {
    const game = await touching();
    await touch.start(cell(game, 1, 1));
    await shows(game, 'r.../.g../....');
    await touch.start(cell(game, 1, 1), cell(game, 2, 3));
    await touch.end();
    await shows(game, 'r.../..../....');
  });
});

describe('the keyboard', () => {
  test('keys move, paint, draw, erase, change the block and undo', async () => {
    const game = await editingSmall();
    await keyboard.press('Delete', 'ArrowRight', 'Space', 'PageDown', 'e', 'e', 'Shift+End');
    await shows(game, '.g../..../.rrr');
    await keyboard.press('Control+z', 'Control+z', 'Control+Shift+z');
    await shows(game, '.g../..../....');
  });

  test('a screen reader is told the cell under the cursor', async () => {
    const game = await editing(['red,steel']);
    await keyboard.press('ArrowRight', 'ArrowRight');
    expect(grid(game).ariaActiveDescendantElement.ariaLabel).toBe('Row 1, column 2: steel');
  });

  test('the palette is one stop for Tab, and arrows choose in it', async () => {
    const game = await editingSmall();
    await keyboard.press('Tab', 'ArrowDown', 'Shift+Tab', 'Enter');
    await shows(game, 'o.../..../....');
  });

  test('Escape closes the editor, and undo still works when it is opened again', async () => {
    const game = await editingSmall();
    await keyboard.press('Space', 'Escape');
    await expect.poll(() => grid(game)).toBeUndefined();
    await click(game, 'Menu', 'Level editor', 'Undo');
    await shows(game, 'r.../..../....');
  });
});

describe('the size and the names', () => {
  test('shrinking can be undone', async () => {
    const game = await editing(['red,blue', 'cyan,pink']);
    await typeInto(game, 'Rows', '1');
    await shows(game, 'rb');
    await click(game, 'Undo');
    expect([picture(game), field(game, 'Rows').value]).toEqual(['rb/cp', '2']);
  });

  test('typing 10 loses nothing on its way through 1', async () => {
    const game = await editing(['red,blue']);
    await typeInto(game, 'Columns', '10');
    await shows(game, 'rb........');
  });

  test('the grid stops at 40 x 40', async () => {
    const game = await mountEditor();
    await typeInto(game, 'Columns', '99');
    await typeInto(game, 'Rows', '40');
    await expect.poll(() => all(game, '[role=gridcell]').length).toBe(1600);
  });

  test('each name is one step to undo, and its letters are no shortcuts', async () => {
    const game = await editingSmall();
    await typeInto(game, 'English name', 'quiet');
    await typeInto(game, 'Russian name', 'Тишь');
    expect(draft(game)).toMatchObject({ nameEn: 'quiet', nameRu: 'Тишь' });
    await click(game, 'Undo');
    expect(draft(game)).toMatchObject({ nameEn: 'quiet', nameRu: 'Шурф' });
  });
});

describe('the palette', () => {
  class GeodeLoader extends SceneLoader {
    override blockKinds() {
      return { ...super.blockKinds(), Quartz: { hits: 4, color: 'orchid' } };
    }
  }

  test("it has the kinds of the element's current loader", async () => {
    const game = await editingSmall();
    game.sceneLoader = new GeodeLoader();
    await click(game, 'quartz');
    await mouse.click(cell(game, 0, 1));
    await shows(game, 'rq../..../....');
    expect(getComputedStyle(cell(game, 0, 1).firstChild).backgroundColor).toBe(
      'rgb(218, 112, 214)',
    );
  });

  test('a block whose kind has gone is kept, and named when it is in the way', async () => {
    const game = await editingSmall();
    game.sceneLoader = new GeodeLoader();
    await click(game, 'quartz');
    await mouse.click(cell(game, 2, 1));
    game.sceneLoader = new SceneLoader();
    await click(game, 'Play-test');
    expect(status(game)).toContain('Row 3, column 2: this game has no block "quartz"');
    expect(button(game, 'quartz')).toBeUndefined();
  });
});

describe.each([
  ['en', 1280, 'Check', 'Play-test'],
  ['ru', 360, 'Проверить', 'Сыграть'],
])('in %s at %i px', (lang, width, check, playTest) => {
  async function open() {
    await useViewport(width, 700);
    return editing(['steel,steel,steel', 'steel,red,steel', 'steel,steel,steel'], { lang });
  }

  test('both pages pass axe', async () => {
    const game = await open();
    await click(game, check);
    expect(await axeViolations(game)).toEqual([]);
    await click(game, playTest);
    expect(await axeViolations(game)).toEqual([]);
  });

  test('nothing is cut off at the sides', async () => {
    const boxes = all(await open(), 'dialog[open], .sk-editor-tool-bar button, .sk-scroll-area');
    expect(boxes.filter((box) => box.scrollWidth > box.clientWidth)).toEqual([]);
    expect(boxes[0].getBoundingClientRect().right).toBeLessThanOrEqual(width);
  });
});

test('zoomed in, the cells of the largest grid fit a finger and follow the cursor', async () => {
  const game = await editing(['LevelSize,40x40', 'red']);
  await click(game, 'Zoom');
  await keyboard.press('Tab', 'Tab', 'Tab', 'Tab', 'End', 'PageDown');
  await mouse.click(cell(game, 39, 38));
  expect(cell(game, 0, 0).offsetHeight).toBe(32);
  expect(draft(game).blocks[39][38]).toBe('green');
});
