import { connect, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Referee } from './referee.js';
import { START } from './rules.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  app.expectUnchanged(
    ['referee.ts', 'pile-view.ts'],
    'Do it without changing any class.',
  );
  const referee = app.find(Referee);
  // This is a view that was connected after the computer.
  let heard = START;
  connect(referee, 'pileChanged', referee, (pile) => (heard = pile));
  const shown = (): number => app.text.split('●').length - 1;

  for (const count of [1, 2, 3]) {
    await app.click(app.find(PushButton, /New game/));
    app.expect(
      shown() === START.pebbles,
      'The computer moves for player 1 too.',
    );
    while (shown() > 0) {
      const before = shown();
      await app.click(
        app.find(PushButton, new RegExp(`Take ${Math.min(count, before)}`)),
      );
      await app.wait(3000);
      app.expect(
        shown() < before && !app.text.includes('Player 2 to move'),
        `With ${shown()} left in the pile, the computer does not play for player 2.`,
      );
      app.expect(
        before - shown() <= count + 3,
        'The computer moves for player 1 too.',
      );
      app.expect(
        heard.pebbles === shown(),
        'A view that is connected after the computer hears the reply before the move. Should its connection be direct or queued?',
      );
    }
  }
}
