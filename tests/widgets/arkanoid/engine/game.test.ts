import { describe, expect, test } from 'vitest';
import { Bot } from '../../../../widgets/arkanoid/engine/bot/bot.js';
import { Game, RELIEF_SECONDS } from '../../../../widgets/arkanoid/engine/game.js';
import { solidFill } from '../../../../widgets/arkanoid/engine/levels/level.js';
import { follow, gameWith, levelOf, ofType, play, playUntil } from './support.js';

const FALLING = { x: 20, y: 780, heading: 270 };
const picture = (game) =>
  game.scene.blocks.map((row) => row.map((block) => (block ? 'x' : '.')).join(''));

/** Throws the ball at the block in the first column of a level of one row. */
function strike(game) {
  Object.assign(game.balls[0], { x: 100, y: 110, heading: 90 });
  return play(game, 0.05);
}

describe('rounds', () => {
  test('the ball rides the paddle until it is launched', () => {
    const game = new Game(solidFill());
    play(game, 1, { targetX: 200 });
    expect([game.status, game.balls[0].x, game.lives]).toEqual(['ready', 200, 3]);
    play(game, 0.2, { launch: true });
    expect(game.status).toBe('playing');
    expect(game.balls[0].y).toBeLessThan(700);
  });

  test('the paddle stops at the walls, and a key wins over the pointer', () => {
    const game = new Game(solidFill());
    play(game, 1, { direction: -1, targetX: 700 });
    expect(game.paddle.left).toBe(0);
    play(game, 1, { targetX: 5000 });
    play(game, 1, { targetX: NaN });
    expect(game.paddle.right).toBe(800);
  });

  test('reaching the bottom costs a life and resets the round, but not the blocks', () => {
    const game = gameWith(levelOf('ggg'), FALLING);
    game.scene.destroy(game.scene.blocks[0][0]);
    game.award('expand');
    playUntil(game, 'lifeLost');
    expect([game.status, game.lives, game.paddle.width]).toEqual(['ready', 2, 120]);
    expect([game.activePrizes.names, game.capsules, picture(game)]).toEqual([[], [], ['.xx']]);
    expect(game.balls).toMatchObject([{ heldAt: 0 }]);
  });

  test('the last life ends the game, and nothing moves after that', () => {
    const game = gameWith(levelOf('g'), FALLING, { lives: 1 });
    playUntil(game, 'lifeLost');
    expect([game.status, game.lives, play(game, 1, follow)]).toEqual(['lost', 0, []]);
  });

  test('a helpful capsule falls from a standing block when nothing has broken for a while', () => {
    const game = gameWith(levelOf('g..', '###'), {});
    while (game.capsules.length === 0 && game.seconds < 30) game.step(follow(game));
    const [capsule] = game.capsules;
    expect(game.seconds).toBeCloseTo(RELIEF_SECONDS);
    expect(capsule.x).toBeCloseTo(800 / 6);
    expect(['laser', 'rocket', 'multiball']).toContain(capsule.prize);
  });
});

describe('blocks', () => {
  test.each([
    ['g', 1],
    ['2', 2],
    ['3', 3],
    ['?', 2],
    ['o', 2],
  ])('block %s falls to hit number %i, for 25 points', (letter, hits) => {
    const game = gameWith(levelOf(`${letter}..g`), {});
    for (let left = hits; left > 0; left--) {
      expect([game.scene.blocks[0][0].hitsLeft, game.score]).toEqual([left, 0]);
      strike(game);
    }
    expect([picture(game), game.score]).toEqual([['...x'], 25]);
  });

  test('steel outlasts any number of hits', () => {
    const game = gameWith(levelOf('#..g'), {});
    for (let i = 0; i < 20; i++) expect(ofType(strike(game), 'blockHit')).toHaveLength(1);
    expect(picture(game)).toEqual(['x..x']);
  });

  test('a level is cleared with steel and rubble still standing', () => {
    const game = gameWith(levelOf('g.#o'), {});
    expect(strike(game).at(-1)).toEqual({ type: 'levelCleared' });
  });

  test('an invisible block shows from its first hit', () => {
    const game = gameWith(levelOf('?..g'), {});
    expect(game.scene.blocks[0][0].hidden).toBe(true);
    strike(game);
    expect(game.scene.blocks[0][0].hidden).toBe(false);
  });

  test('a regenerating block heals when it is left alone, but not once it is gone', () => {
    const game = new Game(levelOf('+..g'));
    const [[block]] = game.scene.blocks;
    game.scene.hit(block);
    playUntil(game, 'blockRepaired');
    expect([block.hitsLeft, game.seconds]).toEqual([2, 6]);
    game.scene.hit(block);
    game.scene.hit(block);
    play(game, 10);
    expect([picture(game), block.hitsLeft]).toEqual([['...x'], 0]);
  });

  test('explosives go off in a chain that spares steel and scores each block once', () => {
    const game = new Game(levelOf('*3ggg', '#*ggg', 'gg*gg'));
    game.scene.hit(game.scene.blocks[0][0]);
    expect(ofType(play(game, 0.5), 'explosion')).toHaveLength(3);
    expect([picture(game), game.score]).toEqual([['...xx', 'x...x', '....x'], 250]);
  });
});

describe('events', () => {
  function record(seed) {
    const [game, bot] = [new Game(solidFill(), { seed }), new Bot()];
    return JSON.stringify(play(game, 20, () => bot.decide(game)));
  }

  test('one seed gives one game, and another seed another', () => {
    expect(record('a')).toBe(record('a'));
    expect(record('a')).not.toBe(record('b'));
  });
});
