import { add, both, edit, vary } from './answer.js';

const SPY = `import { SignalSpy } from 'slotkit/testing';
const judge = new Referee();
const spy = new SignalSpy(judge.pileChanged);
`;

export default {
  1: {
    right: {
      'one pebble, after a pause': add(`import { Timer } from 'slotkit';
connect(referee, 'pileChanged', referee, ({ player }) => {
  if (player === 2) Timer.singleShot(800, () => referee.take(1));
});`),
      'by chance': vary('pebbles % 4 || 1', '1 + Math.floor(Math.random() * Math.min(3, pebbles))'),
    },
    wrong: {
      direct: [vary(`, { type: 'queued' }`, ''), 'hears the reply before the move'],
      'for both players': [vary('player === 2', 'player'), 'for player 1 too'],
      'stuck at a multiple of four': [vary(' || 1', ''), 'does not play for player 2'],
      'stuck at a small pile': [vary('pebbles % 4 || 1', '2'), 'With 1 left in the pile'],
    },
  },
  2: {
    right: {
      'it throws': add(`${SPY}for (const count of [4, 0]) {
  judge.take(count);
  if (spy.count > 0) throw new Error('It took ' + count);
}`),
      'it waits before the window shows, and prints a sum': both(
        edit('main.ts', 'table.show();', ''),
        add(`${SPY}let failed = 0;
for (const count of [0, 4]) {
  const next = spy.wait(200);
  judge.take(count);
  await next.then(() => failed++, () => {});
}
console.log(2 - failed + ' passed, ' + failed + ' failed');`),
        add('table.show();'),
      ),
    },
    wrong: {
      backwards: [vary('===', '!=='), 'of a referee that is sound'],
      'backwards, in other words': [
        add(`${SPY}judge.take(4);\njudge.take(0);\nconsole.log(spy.count > 0 ? 'OK' : 'Broken');`),
        'does not fail a broken referee',
      ],
      'a spy that comes too late': [
        add(
          `${SPY}judge.take(4);\njudge.take(0);\nconsole.log(new SignalSpy(judge.pileChanged).count ? 'Failed' : 'Passed');`,
        ),
        'does not fail a broken referee',
      ],
      'only 4': [vary('4, 0,', '4,'), 'to take 0'],
      "the game's referee": [
        vary('new Referee()', 'referee', 'tested.destroy();', ''),
        'the referee of the game',
      ],
    },
  },
};
