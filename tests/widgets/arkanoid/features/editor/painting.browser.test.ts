import { SceneLoader } from 'slotkit/arkanoid';
import { describe, expect, test } from 'vitest';
import {
  axeViolations,
  keyboard,
  mouse,
  touch,
  useTouch,
  useViewport,
} from '../../../../support/input.js';
import { all, button, click } from '../../support.js';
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

  test.each([
    ['left', 'right', 'rrrr/gggg/rrrr'],
    ['right', 'left', 'rrrr/..../rrrr'],
  ])('a %s drag goes on through a %s click, as one step', async (held, other, expected) => {
    const game = await editing(Array(3).fill('red,red,red,red'));
    await mouse.move(cell(game, 1, 0));
    await mouse.down(held);
    await mouse.move(cell(game, 1, 1));
    await mouse.down(other);
    await mouse.up(other);
    await mouse.move(cell(game, 1, 3));
    await mouse.up(held);
    await mouse.move(cell(game, 2, 3));
    await shows(game, expected);
    await click(game, 'Undo');
    await shows(game, 'rrrr/rrrr/rrrr');
  });

  test('a stroke that clears a long message does not move the grid', async () => {
    const game = await editing(['LevelSize,40x40', 'red,'.repeat(40), 'steel,'.repeat(40)]);
    await useViewport(360, 640);
    await expect.poll(() => grid(game).offsetWidth).toBeGreaterThan(300);
    await click(game, 'Check');
    cell(game, 39, 5).scrollIntoView();
    const { top } = grid(game).getBoundingClientRect();
    await mouse.move(cell(game, 38, 5));
    await mouse.down();
    await expect.poll(() => status(game)).toContain('paint');
    const topInStroke = grid(game).getBoundingClientRect().top;
    await mouse.up();
    expect(topInStroke).toBe(top);
  });
});

describe('touch', () => {
  async function touching() {
    const game = await editingSmall();
    await useTouch({ maxTouchPoints: 2 });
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

  test('the palette is one stop for Tab, and arrows move in it', async () => {
    const game = await editingSmall();
    await keyboard.press('Tab', 'ArrowRight', 'ArrowRight', 'Space', 'Shift+Tab', 'Enter');
    expect(draft(game).blocks[0][0]).toBe('gray');
  });

  test('the keys that it uses do not reach the page, and others do', async () => {
    const game = await editingSmall();
    const heard = [];
    const hear = ({ key }) => key !== 'Control' && heard.push(key);
    for (const type of ['keydown', 'keyup']) game.parentNode.addEventListener(type, hear);
    await keyboard.press(
      'ArrowRight',
      'PageDown',
      'Control+Home',
      'Space',
      'Delete',
      'q',
      'e',
      'j',
    );
    await keyboard.press('Control+z', 'Tab', 'ArrowRight', 'Space');
    await typeInto(game, 'English name', 'a b');
    await keyboard.press('ArrowLeft', 'Escape');
    expect(heard).toEqual(['j', 'j', 'Tab', 'Tab']);
  });

  test('the keys go on working after Undo has disabled its own button', async () => {
    const game = await editingSmall();
    button(game, 'Undo').focus();
    await keyboard.press('Enter', 'Control+y');
    await shows(game, 'r.../..../....');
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

  test('each name is one step to undo, its letters are no shortcuts, and Enter closes nothing', async () => {
    const game = await editingSmall();
    await typeInto(game, 'English name', 'quiet');
    await keyboard.press('Enter');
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
    const boxes = all(
      await open(),
      'dialog[open], dialog .sk-tool-bar:not(.sk-palette-view) button, .sk-scroll-area',
    );
    expect(boxes.filter((box) => box.scrollWidth > box.clientWidth)).toEqual([]);
    expect(boxes[0].getBoundingClientRect().right).toBeLessThanOrEqual(width);
  });
});

test.each([
  [640, 360],
  [360, 740],
])('at %i x %i the rows fit a finger, and Close and the status are on screen', async (...size) => {
  await useViewport(...size);
  const game = await editing(['LevelSize,20x30', 'red']);
  expect(cell(game, 0, 0).offsetHeight).toBe(24);
  for (const element of [button(game, 'Close'), all(game, '.sk-editor-status-bar')[0]]) {
    expect(element.getBoundingClientRect().bottom).toBeLessThan(size[1]);
  }
});

test('zoomed in, the cells of the largest grid fit a finger and follow the cursor', async () => {
  const game = await editing(['LevelSize,40x40', 'red']);
  await click(game, 'Zoom');
  await keyboard.press('Control+End');
  await mouse.click(cell(game, 39, 38));
  expect(cell(game, 0, 0).offsetHeight).toBe(32);
  expect(draft(game).blocks[39][38]).toBe('green');
});

test.each([
  ['99', 40],
  ['0', 1],
  ['2.7', 3],
])('%s columns become %i, and the editor names the range', async (typed, cols) => {
  const game = await editingSmall();
  await typeInto(game, 'Columns', typed);
  await keyboard.press('Tab');
  await expect.poll(() => status(game)).toMatch(/from 1 to 40/);
  expect(picture(game).split('/')[0]).toBe('r'.padEnd(cols, '.'));
});
