// A test is right if it passes a sound referee and fails a broken one. So the program runs with
// the referee as it is, and then with one that takes 4, and one that takes 0.
import { PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Referee } from './referee.js';
import { afterTaking, START } from './rules.js';

const FAILED = /\bfail(ed|ure)?\b/i;
const NONE_FAILED =
  /\b(0|no|none) (tests? )?fail\w*|\bfail\w*\W+0(?=\s*$|[,.;] )/gim;

/** Runs the program, and presses its own buttons, since one may start the test. */
async function saysFailed(app: App): Promise<boolean> {
  await app.start();
  await app.wait(6000);
  for (const button of app.all(PushButton, /^(?!Take \d$|New game$)/)) {
    await app.click(button);
  }
  const said = [app.text, ...app.console.map(({ text }) => text)].join(
    '\n',
  );
  return (
    app.console.some(({ level }) => level === 'error') ||
    FAILED.test(said.replace(NONE_FAILED, ''))
  );
}

const take = Reflect.get(Referee.prototype, 'take');

async function withSoundReferee(app: App): Promise<void> {
  const asked: [Referee, number][] = [];
  Referee.prototype.take = function (count): void {
    asked.push([this, count]);
    take.call(this, count);
  };
  const hasFailed = await saysFailed(app);
  for (const count of [4, 0]) {
    const referees = asked.filter((call) => call[1] === count);
    app.expect(
      referees.length > 0,
      `No test asks a referee to take ${count} yet.`,
    );
    app.expect(
      referees.some(([referee]) => referee !== app.find(Referee)),
      'The test uses the referee of the game. Give it one of its own, with no view.',
    );
  }
  app.expect(
    !hasFailed,
    'The test says "Failed" of a referee that is sound. Is its condition the right way round?',
  );
}

function takeFour(referee: Referee): void {
  // Three moves of which one is heard, so that the pile and the turn really change.
  referee.blockSignals(true);
  for (const count of [2, 1]) take.call(referee, count);
  referee.blockSignals(false);
  take.call(referee, 1);
}

function takeNone(referee: Referee): void {
  referee.pileChanged.emit(afterTaking(START, 0));
}

const withFault =
  (allowed: number, move: (referee: Referee) => void) =>
  async (app: App) => {
    Referee.prototype.take = function (count): void {
      if (count === allowed) move(this);
      else take.call(this, count);
    };
    app.allowsErrors = true;
    app.expect(
      await saysFailed(app),
      `The test does not fail a broken referee that takes ${allowed}. Look at the spy's values, and show or print "Failed", or throw.`,
    );
  };

export default [
  withSoundReferee,
  withFault(4, takeFour),
  withFault(0, takeNone),
];
