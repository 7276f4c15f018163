import { expect, test } from 'vitest';
import { Campaign } from '../../../../widgets/arkanoid/engine/campaign.js';
import { levelOf, playUntil } from './support.js';

const [small, large] = [levelOf('g'), levelOf('ggg')];
const panel = ({ level, score, highScore, total, lives }) => ({
  level,
  score,
  highScore,
  total,
  lives,
});

function knockOut({ game }, count = Infinity) {
  for (const block of game.scene.targets().slice(0, count)) game.scene.destroy(block);
  game.step();
}

function loseLife({ game }) {
  game.step({ launch: true });
  Object.assign(game.balls[0], { x: 20, y: 780, heading: 270 });
  playUntil(game, 'lifeLost');
}

/** On level 2 of 3, with 75 points and 2 lives from level 1. */
function secondLevel() {
  const campaign = new Campaign(large, { levelCount: 3 });
  loseLife(campaign);
  knockOut(campaign);
  campaign.advance(large);
  return campaign;
}

test('the total, the high score and lives carry on, and the score starts over', () => {
  const campaign = secondLevel();
  expect(panel(campaign)).toEqual({ level: 2, score: 0, highScore: 75, total: 75, lives: 2 });
  knockOut(campaign, 1);
  expect(panel(campaign)).toEqual({ level: 2, score: 25, highScore: 75, total: 100, lives: 2 });
});

test('clearing the last level wins, and clearing another does not', () => {
  const campaign = new Campaign(small, { levelCount: 2 });
  knockOut(campaign);
  expect(campaign.status).toBe('cleared');
  campaign.advance(small);
  expect(campaign.status).toBe('ready');
  knockOut(campaign);
  expect(campaign.status).toBe('won');
});

test('losing the last life loses the game, which then cannot go on', () => {
  const campaign = new Campaign(small, { levelCount: 2, from: { lives: 1 } });
  loseLife(campaign);
  expect([campaign.status, campaign.canSkip]).toEqual(['lost', false]);
  expect(() => campaign.advance(small)).toThrow(/lost/);
});

test('a restart goes back to the total and lives of the start, and keeps the high score', () => {
  const campaign = secondLevel();
  campaign.game.award('score500');
  loseLife(campaign);
  campaign.restart();
  expect(panel(campaign)).toEqual({ level: 2, score: 0, highScore: 500, total: 75, lives: 2 });
});

test('a checkpoint replays an unfinished level from its start', () => {
  const campaign = secondLevel();
  const atStart = panel(campaign);
  knockOut(campaign, 2);
  loseLife(campaign);
  const from = JSON.parse(JSON.stringify(campaign.checkpoint));
  expect(panel(new Campaign(large, { levelCount: 3, from }))).toEqual(atStart);
});

test('a skipped level keeps the points won in it', () => {
  const campaign = secondLevel();
  knockOut(campaign, 1);
  campaign.advance(small);
  expect(panel(campaign)).toMatchObject({ level: 3, total: 100 });
});

test('skipping the last level wins only after a level was cleared', () => {
  const skipper = new Campaign(small, { levelCount: 2 });
  skipper.advance(small);
  skipper.skipLastLevel();
  const player = secondLevel();
  player.advance(small);
  player.skipLastLevel();
  expect([skipper.status, player.status]).toEqual(['ready', 'won']);
});

test('a jump to another level undoes the unfinished one and keeps the pace', () => {
  const campaign = secondLevel();
  campaign.game.pace = 1.2;
  knockOut(campaign, 1);
  campaign.jumpTo(1, small);
  expect([campaign.level, campaign.total, campaign.game.pace]).toEqual([1, 75, 1.2]);
});

test('a level that cannot be played, or is not in the list, leaves the game as it was', () => {
  const campaign = secondLevel();
  const { game } = campaign;
  expect(() => campaign.advance(levelOf('#'))).toThrow(/nothing to break/);
  expect(() => campaign.jumpTo(4, small)).toThrow(/from 1 to 3/);
  expect(campaign.game).toBe(game);
  expect(campaign.level).toBe(2);
});
