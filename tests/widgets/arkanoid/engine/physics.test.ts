import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FLATTEST_FLIGHT, LOOP_REBOUNDS } from '../../../../widgets/arkanoid/engine/balls.js';
import { Bot } from '../../../../widgets/arkanoid/engine/bot/bot.js';
import {
  BALL_RADIUS,
  FIELD_WIDTH,
  STEP_SECONDS,
} from '../../../../widgets/arkanoid/engine/field.js';
import {
  distanceToBox,
  headingOf,
  meetBox,
  sweepFrom,
} from '../../../../widgets/arkanoid/engine/flight.js';
import { FrameClock } from '../../../../widgets/arkanoid/engine/frame-clock.js';
import { Game } from '../../../../widgets/arkanoid/engine/game.js';
import { paddleRebound } from '../../../../widgets/arkanoid/engine/paddle.js';
import { findFault, follow, gameWith, levelOf, ofType, play, playUntil } from './support.js';

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });
/** Evenly spread, unlike `fc.double`, which crowds around 0. */
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const upwards = between(FLATTEST_FLIGHT, 180 - FLATTEST_FLIGHT);
const downwards = upwards.map((heading) => heading + 180);
const side = fc.integer({ min: 1, max: 40 });

const anyLevel = fc
  .tuple(side, side)
  .chain(([rows, cols]) => {
    const row = fc.array(fc.constantFrom(...'....g23##*?+o'), { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  })
  .map(([first, ...rest]) => levelOf(['3', ...first.slice(1)], ...rest));

/** A ball that will be at `x`, `y` after flying `distance`. */
function aimedAt(x, y, heading, distance = 20) {
  const { dx, dy } = sweepFrom({ x, y }, heading, 0, 0);
  return { x: x - dx * distance, y: y - dy * distance, heading };
}

describe('sweeps', () => {
  test('a sweep stops where creeping forward first touches the box, corners included', () => {
    const box = { left: -20, top: -10, right: 20, bottom: 10 };
    check(2000, between(-45, 45), between(-35, 35), between(0, 360), (x, y, heading) => {
      fc.pre(distanceToBox({ x, y }, box) > 7);
      const sweep = sweepFrom({ x, y }, heading, 80, 7);
      const gapAt = (d) => distanceToBox({ x: x + sweep.dx * d, y: y + sweep.dy * d }, box);
      const contact = meetBox(sweep, box);
      let closest = Infinity;
      for (let d = 0; d < (contact?.distance ?? 80); d += 0.1)
        closest = Math.min(closest, gapAt(d));
      expect(closest).toBeGreaterThan(7 - 1e-6);
      if (contact) expect(gapAt(contact.distance)).toBeCloseTo(7, 6);
    });
  });

  test('a ball that flies squarely at a corner comes straight back', () => {
    const game = gameWith(levelOf('#..g'), aimedAt(200, 92, 135));
    playUntil(game, 'blockHit');
    expect(game.balls[0].heading).toBeCloseTo(315);
  });
});

describe('rebounds', () => {
  test('a ball leaves a wall at the angle it came in', () => {
    check(100, between(FLATTEST_FLIGHT, 80), (heading) => {
      const atSide = gameWith(levelOf('g.'), aimedAt(FIELD_WIDTH - BALL_RADIUS, 400, heading));
      const atTop = gameWith(levelOf('g.'), aimedAt(600, BALL_RADIUS, heading));
      for (const game of [atSide, atTop]) playUntil(game, 'wallHit');
      expect(atSide.balls[0].heading).toBeCloseTo(180 - heading);
      expect(atTop.balls[0].heading).toBeCloseTo(360 - heading);
    });
  });

  test('at a seam a ball hits one block and is mirrored once', () => {
    const nearSeam = fc.oneof(fc.constantFrom(0, 1e-12, -1e-12), between(-8, 8));
    const rows = fc.constantFrom('gggg', '3333', 'g##g', 'gg#g');
    check(500, nearSeam, upwards, rows, (shift, heading, row) => {
      const game = gameWith(levelOf(row), aimedAt(400 + shift, 92 + BALL_RADIUS, heading));
      const hits = play(game, 0.2).filter((event) => event.block);
      expect(hits).toHaveLength(1);
      expect(game.balls[0].heading).toBeCloseTo(360 - heading);
    });
  });

  test('a ball flown exactly into a corner of the field comes back out', () => {
    const game = gameWith(levelOf('.g.'), aimedAt(BALL_RADIUS, BALL_RADIUS, 135));
    expect(ofType(play(game, 0.1), 'wallHit')).toHaveLength(2);
    expect(game.balls[0].heading).toBeCloseTo(315);
  });

  test('the middle of the paddle mirrors the ball, and its ends steer it outwards', () => {
    expect(paddleRebound(300, 0)).toBeCloseTo(60);
    check(200, downwards, (heading) => {
      expect(paddleRebound(heading, 1)).toBeCloseTo(28);
      expect(paddleRebound(heading, -1)).toBeCloseTo(152);
    });
  });

  test('the paddle never sends a ball straight up or nearly flat', () => {
    check(500, fc.oneof(fc.constant(270), downwards), between(-1, 1), (heading, offset) => {
      const tilt = Math.abs(paddleRebound(heading, offset) - 90);
      expect(tilt).toBeGreaterThanOrEqual(4);
      expect(tilt).toBeLessThanOrEqual(62);
    });
  });
});

describe('faults that other games have', () => {
  test('no ball gets into a block, out of the field or onto a flat course, at any speed', () => {
    check(40, anyLevel, fc.constantFrom(1, 3, 40), fc.nat(), (level, pace, seed) => {
      const [game, bot] = [new Game(level, { seed, lives: 99 }), new Bot(seed)];
      game.pace = pace;
      for (const prize of ['fast', 'multiball', 'multiball']) game.award(prize);
      for (let step = 0; step < 2400; step++) {
        game.step(bot.decide(game));
        const isFlat = ({ heading }) => Math.abs((heading % 180) - 90) > 90.001 - FLATTEST_FLIGHT;
        const fault = findFault(game) ?? game.balls.find(isFlat);
        if (fault) expect.fail(JSON.stringify(fault));
      }
    });
  });

  test('no speed takes a ball through a thin steel wall', () => {
    const level = levelOf('g'.repeat(40), ...Array(38).fill(''), '#'.repeat(40));
    check(50, upwards, between(1, 100), (heading, pace) => {
      const game = gameWith(level, { y: 700, heading }, { lives: 99 });
      game.pace = pace;
      const hits = play(game, 2, follow).filter((event) => event.block);
      expect(new Set(hits.map(({ block }) => block.name))).toEqual(new Set(['steel']));
    });
  });

  test('no speed takes a ball through the paddle', () => {
    check(200, downwards, between(-55, 55), between(1, 30), (heading, shift, pace) => {
      const game = gameWith(levelOf('3'), aimedAt(400 + shift, 750 - BALL_RADIUS, heading, 50));
      game.pace = pace;
      playUntil(game, 'paddleHit', {}, 0.2);
      expect(game.balls[0].heading).toBeLessThan(180);
    });
  });

  test('a paddle driven into a ball from the side hits it once at most, and lets it go', () => {
    const input = fc.constantFrom({ targetX: 800 }, { direction: 1 }, follow);
    check(300, between(468, 520), between(735, 780), downwards, input, (x, y, heading, move) => {
      const game = gameWith(levelOf('3'), { x, y, heading });
      const events = play(
        game,
        0.6,
        move === follow ? (g) => ({ ...follow(g), launch: false }) : move,
      );
      const outcomes = events.filter(({ type }) => type === 'paddleHit' || type === 'lifeLost');
      expect(outcomes).toHaveLength(1);
      expect(game.balls[0].y).toBeLessThanOrEqual(750 - BALL_RADIUS);
    });
  });

  /** Two steel corners face each other from 320, 124 and 400, 188. */
  const DIAGONAL = levelOf('g'.padEnd(20), '.......#', '', '', '..........#');
  const POCKET = levelOf('g.......', '.######.', '........', '.######.');

  test.each([
    ['horizontal', levelOf('g..', '#.#'), { x: 400, y: 108, heading: 0 }],
    ['vertical', POCKET, { x: 400, y: 140, heading: 90 }],
    ['corner', DIAGONAL, { x: 360, y: 156, heading: headingOf(80, 64) }],
  ])('a ball gets out of a %s loop between steel blocks by itself', (_, level, ball) => {
    check(20, fc.nat(), (seed) => {
      const game = gameWith(level, ball, { seed });
      const [first] = game.balls;
      const events = play(game, 20, follow).filter((event) => event.ball === first);
      expect(ofType(events, 'ballHeld')).toEqual([]);
      expect(game.isOver || ofType(events, 'paddleHit').length > 0).toBe(true);
    });
  });

  test('rebounds off steel are exact until they begin to look like a loop', () => {
    const game = gameWith(POCKET, { x: 400, y: 140, heading: 90 });
    for (let i = 0; i < LOOP_REBOUNDS; i++) playUntil(game, 'blockHit');
    expect(game.balls[0].heading % 180).toBe(90);
    playUntil(game, 'blockHit');
    expect(game.balls[0].heading % 180).not.toBe(90);
  });

  test('a player who only follows the ball is never held in an endless rally', () => {
    check(10, fc.nat(), (seed) => {
      const game = gameWith(levelOf('g.........'), { x: 400, y: 400, heading: 270 }, { seed });
      playUntil(game, 'levelCleared', follow, 900);
    });
  });

  test('a ball sealed in by steel returns to the paddle, at no cost', () => {
    const game = gameWith(levelOf('###g', '#.#.', '###.'), { x: 300, y: 108, heading: 50 });
    playUntil(game, 'ballHeld');
    expect([game.lives, game.balls[0].y]).toEqual([3, 750 - BALL_RADIUS]);
  });
});

describe('frames', () => {
  function ballAfter(frames) {
    const [game, clock] = [new Game(levelOf('3333', '3333'), { seed: 1 }), new FrameClock()];
    for (const ms of frames) play(game, clock.advance(ms) * STEP_SECONDS, follow);
    return { ...game.balls[0], seconds: game.seconds };
  }

  test('ten seconds are the same game at any refresh rate', () => {
    const tenSeconds = (hz) => ballAfter(Array(10 * hz).fill(1000 / hz));
    expect(tenSeconds(144)).toEqual({ ...tenSeconds(60), seconds: 10 });
    check(30, fc.integer({ min: 20, max: 500 }), (hz) => {
      expect(tenSeconds(hz)).toEqual(tenSeconds(60));
    });
  });

  test('a long frame moves the game a twentieth of a second, and is not made up later', () => {
    check(30, between(50, 100_000), (ms) => {
      expect(ballAfter([ms, 25])).toEqual(ballAfter([50, 25]));
    });
    expect(ballAfter([Infinity]).seconds).toBe(0.05);
  });

  test('a frame of no, negative or unknown length runs no step and does no harm', () => {
    const clock = new FrameClock();
    expect([0, -5, NaN, 25].map((ms) => clock.advance(ms))).toEqual([0, 0, 0, 6]);
  });
});
