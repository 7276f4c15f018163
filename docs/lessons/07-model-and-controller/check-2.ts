// A test is right if it notices a fault. So the program runs with the referee as it is, and then
// with one that takes 4, and one that takes 0. Each fault must change what the program says.
import type { App } from '../../site/playground/checks/app.js';
import { Referee } from './referee.js';
import { afterTaking, START } from './rules.js';

/** Runs the program, and returns all that it shows and prints. */
async function run(app: App, allowed?: number): Promise<string> {
  const take = Reflect.get(Referee.prototype, 'take');
  const asked = new Map<number, Referee>();
  Referee.prototype.take = function (count): void {
    asked.set(count, this);
    if (count === allowed) this.pileChanged.emit(afterTaking(START, count));
    else take.call(this, count);
  };
  app.allowsErrors = allowed !== undefined;
  await app.start();
  for (const count of allowed === undefined ? [4, 0] : []) {
    app.expect(
      asked.has(count),
      `No test asks a referee to take ${count} yet.`,
    );
    app.expect(
      asked.get(count) !== app.find(Referee),
      'The test uses the referee of the game. Give it one of its own, with no view.',
    );
  }
  return [app.text, ...app.console].join('\n');
}

const withFault = (count: number) => async (app: App, sound: string) => {
  app.expect(
    (await run(app, count)) !== sound,
    `The test says the same of a broken referee that takes ${count}. Look at the spy's values, and show, print or throw the result.`,
  );
  return sound;
};

export default [(app: App) => run(app), withFault(4), withFault(0)];
