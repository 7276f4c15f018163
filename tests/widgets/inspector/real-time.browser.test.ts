import { connect, Timer } from 'slotkit';
import 'slotkit/arkanoid';
import { expect, onTestFinished, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { inspect } from './support.js';

async function inspectRush() {
  const view = await inspect();
  const { shop, log } = view;
  const timer = new Timer(shop);
  connect(timer, 'timeout', shop, function burst() {
    for (let i = 0; i < 24; i++) shop.till.sent.emit(i);
  });
  onTestFinished(() => timer.stop());
  for (let i = 0; i < 8; i++) timer.timeout.emit();
  timer.start(10);
  await expect.poll(log).toHaveLength(12);
  return { ...view, timer };
}

test('a rush shows a screenful, and a pause brings the whole log back', async () => {
  const { log, button, all } = await inspectRush();
  await mouse.click(button('Pause'));
  expect(log()).toHaveLength(200);
  const [list] = all('.sk-inspector-log-list');
  expect(list.scrollTop + list.clientHeight).toBeCloseTo(list.scrollHeight, -1);
});

test('the whole log is back when a rush ends', async () => {
  const { log, timer } = await inspectRush();
  timer.stop();
  await expect.poll(log).toHaveLength(200);
});

test('an inspector that is removed in a rush stops', async () => {
  const { inspector } = await inspectRush();
  inspector.remove();
  const timers = inspector.childObjects.flatMap((child) => child.childObjects);
  const states = timers.filter((child) => child instanceof Timer).map((timer) => timer.isActive);
  expect(states).toEqual([false, false]);
});

test('the frames of the brick breaker are logged, and can be filtered out', async () => {
  const game = Object.assign(document.createElement('arkanoid-game'), { muted: true });
  const { log, all } = await inspect(game);
  await expect.poll(() => game.status).toBe('ready');
  game.focus();
  await keyboard.press('Space');
  await expect.poll(() => log().join('\n')).toMatch(/FrameTimer\.timeout.*\n {2}.*showFrame/);
  all('.sk-line-edit')[0].setText('-timeout -advanced');
  await expect.poll(() => log().join('\n')).toMatch(/happened\(\{type: "(block|wall)/);
  expect(log().join()).not.toContain('showFrame');
});
