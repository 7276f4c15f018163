import { expect, test } from 'vitest';
import { Game } from '../../../../widgets/arkanoid/engine/game.js';
import { drawPrize, PRIZE_NAMES, PRIZES } from '../../../../widgets/arkanoid/engine/prizes.js';
import { seededRandom } from '../../../../widgets/common/engine/random.js';
import { gameWith, levelOf, ofType, play, playUntil } from './support.js';

const TIMED = PRIZE_NAMES.filter((name) => PRIZES[name].traits);
const LANDING = { x: 430, y: 730, heading: 270 };
const effects = (game) => [game.paddle.width, game.ballSpeed, game.activePrizes.traits];

/** A game whose ball stays on the paddle, so that only the prizes act. */
function gameAwarded(prizes, level = levelOf('ggg')) {
  const game = new Game(level);
  for (const prize of prizes) game.award(prize);
  return game;
}

test.each([
  [400, 4],
  [100, 3],
])('a placed Life falls, and a paddle at %i ends with %i lives', (targetX, lives) => {
  const game = new Game({ ...levelOf('ggg'), prizes: [[null, 'life', null]] });
  game.scene.hit(game.scene.blocks[0][1]);
  play(game, 20, { targetX });
  expect([game.capsules, game.lives]).toEqual([[], lives]);
});

test('Score prizes give 50, 100, 250 and 500 points', () => {
  const points = [50, 100, 250, 500];
  expect(points.map((n) => gameAwarded([`score${n}`]).score)).toEqual(points);
});

test('Expand doubles the paddle and keeps it in the field, and Shrink narrows it', () => {
  const game = new Game(levelOf('g'));
  play(game, 1, { direction: -1 });
  game.award('expand');
  game.step();
  expect([game.paddle.left, game.paddle.right]).toEqual([0, 240]);
  game.award('shrink');
  game.step();
  expect(game.paddle.width).toBe(78);
});

test('Slow and Fast change how far the ball flies', () => {
  const [slow, plain, fast] = ['slow', 'score50', 'fast'].map((prize) => {
    const game = gameWith(levelOf('g'), { y: 700, heading: 90 });
    game.award(prize);
    play(game, 0.5);
    return 700 - game.balls[0].y;
  });
  expect(slow / plain).toBeCloseTo(0.7);
  expect(fast / plain).toBeCloseTo(1.35);
});

test.each(TIMED)('%s lasts 15 seconds from its last catch, and is then fully undone', (prize) => {
  const game = gameAwarded([prize]);
  const plain = effects(new Game(game.level));
  play(game, 10);
  expect(game.activePrizes.secondsLeft(prize)).toBe(5);
  const once = effects(game);
  game.award(prize);
  play(game, 14.9);
  expect(effects(game)).toEqual(once);
  expect(once).not.toEqual(plain);
  expect(play(game, 0.2)).toEqual([{ type: 'prizeEnded', prize }]);
  expect(effects(game)).toEqual(plain);
});

test('a prize removes its antagonist and no other', () => {
  const removals = TIMED.flatMap((first) =>
    TIMED.filter((second) => !gameAwarded([first, second]).activePrizes.names.includes(first)).map(
      (second) => `${first}-${second}`,
    ),
  );
  expect(removals.join(' ')).toBe(
    'expand-shrink shrink-expand slow-fast fast-slow laser-rocket rocket-laser',
  );
});

test.each([
  ['it is launched', { launch: true }, 0.1],
  ['the prize ends', {}, 15],
])('Catch carries the ball until %s', (_, input, seconds) => {
  const game = gameWith(levelOf('3'), LANDING);
  game.award('catch');
  playUntil(game, 'ballHeld');
  play(game, 1, { targetX: 200 });
  expect(game.balls[0].x).toBeCloseTo(230);
  playUntil(game, 'ballLaunched', input, seconds);
  expect(game.balls[0].heldAt).toBeNull();
});

test('Multiball makes three balls of each, up to eight', () => {
  const counts = [1, 2, 3].map((n) => gameAwarded(Array(n).fill('multiball')).balls.length);
  expect(counts).toEqual([3, 8, 8]);
});

test('only the last ball costs a life', () => {
  const game = gameWith(levelOf('3'), { x: 20, y: 780, heading: 270 });
  game.award('multiball');
  play(game, 0.1);
  expect([game.balls.length, game.lives]).toEqual([2, 3]);
});

test('firing does nothing without a weapon', () => {
  expect(play(gameAwarded([]), 1, { fire: true })).toEqual([]);
});

test('a laser fires two bolts, each worth one hit', () => {
  const game = gameAwarded(['laser'], levelOf('33', '33'));
  game.step({ fire: true });
  play(game, 1);
  expect(game.scene.blocks.flat().map((block) => block.hitsLeft)).toEqual([3, 3, 2, 2]);
});

test('rockets fire once a second at most, even if the prize is caught again', () => {
  const game = gameAwarded(['rocket'], levelOf('g#g'));
  const fired = () => ofType(play(game, 0.5, { fire: true }), 'shotFired').length;
  expect(fired()).toBe(1);
  game.award('rocket');
  expect([fired(), fired(), fired(), fired()]).toEqual([0, 1, 0, 1]);
});

test('a rocket destroys an area, behind steel too', () => {
  const game = gameAwarded(['rocket'], levelOf('333333333', '333333333', '3333#3333'));
  game.step({ fire: true });
  const gone = ofType(playUntil(game, 'explosion'), 'blockDestroyed');
  expect(gone.map(({ block }) => `${block.row}${block.col}`).join(' ')).toBe('04 13 14 15 23 25');
});

test('Laser drops less often than any ordinary prize, and Rocket less often still', () => {
  const random = seededRandom(1);
  const counts = Object.fromEntries(PRIZE_NAMES.map((name) => [name, 0]));
  for (let i = 0; i < 50_000; i++) counts[drawPrize(random)]++;
  expect(PRIZE_NAMES.toSorted((a, b) => counts[a] - counts[b]).slice(0, 2)).toEqual([
    'rocket',
    'laser',
  ]);
  expect(counts.rocket).toBeGreaterThan(0);
});
