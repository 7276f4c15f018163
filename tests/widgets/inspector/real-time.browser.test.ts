import 'slotkit/arkanoid';
import { expect, test } from 'vitest';
import { keyboard } from '../../support/input.js';
import { inspect } from './support.js';

test('the frames of the brick breaker fold under the launch, and can be filtered out', async () => {
  const game = Object.assign(document.createElement('arkanoid-game'), { muted: true });
  const { log, rows, all } = await inspect(game);
  await expect.poll(() => game.status).toBe('ready');
  game.focus();
  await keyboard.press('Space');
  await expect.poll(() => log().join('\n')).toMatch(/FrameTimer\.timeout.*×\d+\n {2}.*showFrame/);
  expect(rows()).toContain('Key Space');
  all('.sk-line-edit')[0].setText('happened "block');
  await expect.poll(() => log().join('\n')).toMatch(/happened\(\{type: "block/);
  expect(log().join()).not.toContain('showFrame');
});
