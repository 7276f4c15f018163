import { connect, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Referee } from './referee.js';
import { START, type Pile } from './rules.js';

/** Player 1's moves, a game each. They leave the computer small piles, and multiples of four. */
const GAMES = [[1], [2], [3], [2, 3], [2, 1], [3, 1], [1, 3], [2, 2, 1]];

export default async function check(app: App): Promise<void> {
  await app.start();
  const referee = app.find(Referee);
  // This is a view that was connected after the computer.
  const heard: Pile[] = [];
  connect(referee, 'pileChanged', referee, (pile) => heard.push(pile));
  const shown = (): number => app.text.split('●').length - 1;

  async function play(button: string): Promise<void> {
    heard.length = 0;
    await app.click(app.find(PushButton, new RegExp(button)));
    await app.wait(3000);
  }

  for (const moves of GAMES) {
    await play('New game');
    app.expect(
      shown() === START.pebbles,
      'The computer moves for player 1 too.',
    );
    for (let turn = 0; shown() > 0; turn++) {
      const before = shown();
      const count = Math.min(moves[turn % moves.length], before);
      await play(`Take ${count}`);
      app.expect(
        shown() < before,
        `"Take ${count}" no longer takes pebbles.`,
      );
      const turns = count < before ? 2 : 1;
      app.expect(
        heard.length >= turns,
        `With ${shown()} left in the pile, the computer does not play for player 2.`,
      );
      app.expect(
        heard.length === turns,
        'The computer moves for player 1 too.',
      );
      app.expect(
        heard[0].pebbles === before - count,
        'A view that is connected after the computer hears the reply before the move. Should its connection be direct or queued?',
      );
    }
  }
}
