import { describe, expect, test } from 'vitest';
import {
  keyboard,
  mouse,
  nextFrame,
  touch,
  useTouch,
  useViewport,
} from '../../../../support/input.js';
import {
  all,
  button,
  click,
  crawl,
  fastForward,
  mount,
  part,
  rules,
  spyOn,
  text,
  until,
} from '../../support.js';
import { cell, editing, grid, mountEditor, openEditor, picture, status } from './support.js';

const SEALED = ['steel,steel,steel,', 'steel,red,steel,blue', 'steel,steel,steel,'];
const marked = (game) => all(game, '[data-out-of-reach]').map((each) => each.ariaLabel);

/** The play-test, in the shape that `fastForward` takes. */
function playTestOf(game) {
  const [controller, play] = [game.findChild('testGame'), game.findChild('testPlay')];
  return {
    findChild: () => play,
    get status() {
      return controller.status;
    },
  };
}

describe('the check', () => {
  test('it names and marks the blocks that cannot be reached', async () => {
    const game = await editing(SEALED);
    await click(game, 'Check');
    expect(status(game)).toContain('1 block cannot be reached: red (row 2, column 2).');
    expect(marked(game)).toEqual(['Row 2, column 2: red, cannot be reached']);
  });

  test('it names them in Russian', async () => {
    const game = await editing(SEALED, { lang: 'ru' });
    await click(game, 'Проверить');
    expect(status(game)).toContain('Нельзя достать 1 блок: красный (ряд 2, столбец 2).');
  });

  test('the bot clears an easy level', async () => {
    const game = await editing(['red,blue']);
    await click(game, 'Check');
    await expect
      .poll(() => status(game))
      .toMatch(/Every block can be reached.\s+The bot cleared the level in 0:\d\d/);
  });

  test('the page paints while the bot plays, and an edit ends the check', async () => {
    const game = await editing([...SEALED, ...Array(30).fill('triple,'.repeat(40))]);
    await click(game, 'Check');
    await nextFrame();
    expect(status(game)).toContain('The bot is playing');
    await mouse.click(cell(game, 2, 1));
    await nextFrame();
    expect(status(game)).not.toContain('bot');
    expect(marked(game)).toEqual([]);
  });

  test.each(['Check', 'Play-test', 'Save'])(
    '%s on an empty grid asks for a block',
    async (name) => {
      const game = await mountEditor();
      await click(game, name);
      expect(status(game)).toContain('nothing to break');
    },
  );
});

describe('the play-test', () => {
  test('it starts at once, with the keyboard', async () => {
    const game = await editing(['red,triple']);
    await keyboard.press('t');
    expect(all(game, 'dialog [part~=block]').map(({ dataset }) => dataset.kind)).toEqual([
      'red',
      'triple',
    ]);
    await keyboard.press('Space');
    await until(playTestOf(game), 'playing');
  });

  test('a win makes no winner, no save and no event', async () => {
    const game = await editing(['red']);
    const [stored, events] = [JSON.stringify(localStorage), [...game.events]];
    await click(game, 'Play-test');
    fastForward(playTestOf(game));
    await expect.poll(() => text(game, '.verdict')).toBe('LEVEL CLEARED!');
    expect([JSON.stringify(localStorage), game.events]).toEqual([stored, events]);
  });

  test('the way back leads to the draft as it was, and stops the test', async () => {
    const game = await editing(['red,blue']);
    await click(game, 'Play-test');
    await keyboard.press('Space');
    await click(game, 'Back to editor');
    expect([picture(game), grid(game).matches(':focus')]).toEqual(['rb', true]);
    expect(playTestOf(game).status).not.toBe('playing');
  });

  test('a finger below the field steers', async () => {
    await useViewport(360, 740);
    await useTouch();
    const game = await editing(['red']);
    await keyboard.press('t');
    const y = all(game, 'dialog [part~=field]')[0].getBoundingClientRect().bottom + 40;
    await touch.start({ x: 180, y });
    for (const x of [220, 260, 300]) await touch.move({ x, y });
    await touch.end();
    await expect.poll(() => rules(playTestOf(game)).paddle.x).toBeGreaterThan(620);
  });

  test('a double click on the way back reaches nothing under it', async () => {
    const game = await editing(['red,blue']);
    await keyboard.press('t');
    await mouse.doubleClick(button(game, 'Back to editor'));
    expect([all(game, 'dialog[open]').length, picture(game)]).toEqual([1, 'rb']);
  });

  test('Escape goes back one page at a time', async () => {
    const game = await editing(['red']);
    await keyboard.press('t', 'Escape');
    expect([all(game, 'dialog[open]').length, grid(game).matches(':focus')]).toEqual([1, true]);
  });

  test('a game in progress waits, untouched', async () => {
    const game = await mount();
    crawl(game);
    await mouse.click(part(game, 'field'));
    await until(game, 'playing');
    await openEditor(game);
    const { seconds } = rules(game);
    await click(game, 'From game', 'Play-test');
    fastForward(playTestOf(game), { seconds: 20 });
    await click(game, 'Back to editor', 'Close');
    expect([game.status, game.score, rules(game).seconds]).toEqual(['paused', 0, seconds]);
  });
});

test('a problem during a play-test is told there, and not again in the editor', async () => {
  const game = await editing(SEALED);
  await click(game, 'Play-test');
  spyOn(Storage.prototype, 'setItem', () => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await keyboard.press('m');
  await expect.poll(() => text(game, '.sk-play-test-dialog dialog')).toMatch(/could not store/);
  await click(game, 'Back to editor');
  expect(status(game)).not.toMatch(/could not store/);
});
