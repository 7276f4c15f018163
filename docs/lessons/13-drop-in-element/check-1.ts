import type { App } from '../../site/playground/checks/app.js';
import { DiceRoller } from './dice-roller.js';

export default async function check(app: App): Promise<void> {
  const rolls: number[] = [];
  document.addEventListener(
    'dice-roll',
    ({ detail }) => rolls.push(detail),
    true,
  );
  await app.start();
  const dice = app.all(DiceRoller);
  app.expect(dice.length > 1, 'There is no second `<dice-roller>` yet.');
  app.expect(
    dice.some(({ sides }) => sides === 20),
    'Neither die has 20 sides.',
  );

  for (const die of [...dice, ...dice]) {
    die.roll();
    await app.wait();
    const sum = rolls.reduce((a, b) => a + b, 0);
    app.expect(
      new RegExp(`total\\W*${sum}\\b`, 'i').test(app.text),
      `After rolling ${rolls.join(' and ')}, the page does not say "Total: ${sum}".`,
    );
  }
}
