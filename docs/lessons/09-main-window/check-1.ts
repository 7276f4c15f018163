import { Action, LcdNumber, MainWindow, ToolBar } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Tally } from './tally.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const counter = app.find(MainWindow);
  const isBack = (action: Action): boolean =>
    /back/i.test(app.textOf(action));
  const back = counter.menuBar.actions
    .flatMap(({ menu }) => menu?.actions ?? [])
    .find(isBack);
  app.expect(back, 'There is no Back action in the menu yet.');
  app.expect(
    app.all(ToolBar).some(({ actions }) => actions.includes(back)),
    "The menu's Back action is not on the tool bar. Add the same action to both.",
  );
  const count = (): number => app.find(LcdNumber).value;
  const isEnabled = (): boolean => back.isEnabled;

  app.expect(
    !isEnabled(),
    'At the start the count is 0, and Back is not disabled.',
  );
  for (const key of ['n', 'n']) await app.press(counter, key);
  app.expect(isEnabled(), 'Back stays disabled when the count is above 0.');
  back.trigger();
  await app.wait();
  app.expect(count() === 1, `Back takes the count from 2 to ${count()}.`);
  await app.press(counter, 'b');
  app.expect(count() === 0, 'The key B does not take one row off.');
  app.expect(
    !isEnabled(),
    'Back is not disabled when the count returns to 0.',
  );

  // As Reset does, after its question.
  await app.press(counter, 'n');
  app.find(Tally).setRows(0);
  await app.wait();
  app.expect(
    !isEnabled(),
    'Back is not disabled after Reset. Follow the tally, whatever changes it.',
  );
}
