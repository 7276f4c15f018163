import {
  BALL_RADIUS,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  STEPS_PER_SECOND,
} from '../../../../widgets/arkanoid/engine/field.js';
import { Game } from '../../../../widgets/arkanoid/engine/game.js';

const NAMES = {
  g: 'green',
  '2': 'double',
  '3': 'triple',
  '#': 'steel',
  o: 'rubble',
  '*': 'explosive',
  '?': 'invisible',
  '+': 'regenerating',
};

/** A level from rows of the letters above. Any other character is an empty cell. */
export const levelOf = (...rows) => ({
  nameEn: 'Test',
  nameRu: 'Тест',
  blocks: rows.map((row) => [...row].map((letter) => NAMES[letter] ?? null)),
});

/** A game in play, with its ball put at `ball`. */
export function gameWith(level, ball, options = {}) {
  const game = new Game(level, options);
  game.step({ launch: true });
  Object.assign(game.balls[0], ball);
  return game;
}

/** Plays for a while and returns the events. `input` may be a function of the game. */
export function play(game, seconds, input = {}) {
  const events = [];
  for (let i = 0; i < Math.round(seconds * STEPS_PER_SECOND); i++) {
    events.push(...game.step(typeof input === 'function' ? input(game) : input));
  }
  return events;
}

/** Plays until a step reports `type`, and returns that step's events. */
export function playUntil(game, type, input = {}, seconds = 30) {
  for (let i = 0; i < seconds * STEPS_PER_SECOND; i++) {
    const events = game.step(typeof input === 'function' ? input(game) : input);
    if (events.some((event) => event.type === type)) return events;
  }
  throw new Error(`No ${type} within ${seconds} s`);
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** Keeps the paddle's centre under the lowest ball. */
export const follow = (game) => ({
  launch: true,
  targetX: game.balls.toSorted((a, b) => b.y - a.y)[0]?.x,
});

/** Describes a ball outside the field or inside a block, without the engine's own geometry. */
export function findFault(game) {
  const room = BALL_RADIUS - 1e-6;
  const { top, cellWidth, cellHeight } = game.scene.grid;
  for (const { x, y, heading } of game.balls) {
    if (!(heading >= 0 && heading < 360)) return `heading ${heading}`;
    const inField = x >= room && x <= FIELD_WIDTH - room && y >= room && y <= FIELD_HEIGHT - room;
    if (!inField) return `outside the field at ${x}, ${y}`;
    const [ballRow, ballCol] = [Math.floor((y - top) / cellHeight), Math.floor(x / cellWidth)];
    for (let row = ballRow - 1; row <= ballRow + 1; row++) {
      for (let col = ballCol - 1; col <= ballCol + 1; col++) {
        if (!game.scene.blocks[row]?.[col]) continue;
        const across = Math.max(Math.abs(x - (col + 0.5) * cellWidth) - cellWidth / 2, 0);
        const down = Math.max(Math.abs(y - top - (row + 0.5) * cellHeight) - cellHeight / 2, 0);
        if (across ** 2 + down ** 2 < room ** 2) return `inside block ${row}, ${col} at ${x}, ${y}`;
      }
    }
  }
  return null;
}
