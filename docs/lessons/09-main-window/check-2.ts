import { MainWindow, ToolBar } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const view = app
    .find(MainWindow)
    .menuBar.actions.find((action) => /view/i.test(app.textOf(action)));
  app.expect(view?.menu, 'There is no View menu yet.');
  const action = view.menu.actions.find((action) =>
    /tool ?bar/i.test(app.textOf(action)),
  );
  app.expect(action, 'The View menu has no "Tool Bar" action.');
  app.expect(action.isCheckable, 'The "Tool Bar" action is not checkable.');

  const toolBar = app.find(
    ToolBar,
    undefined,
    'The tool bar should show at the start.',
  );
  app.expect(
    action.isChecked,
    'At the start the tool bar shows, and the action is not checked.',
  );
  for (const isOn of [false, true, false]) {
    action.trigger();
    await app.wait();
    app.expect(
      toolBar.isVisible === isOn,
      isOn
        ? 'Checking the action does not bring the tool bar back.'
        : 'Clearing the action does not hide the tool bar.',
    );
    app.expect(
      action.isChecked === isOn,
      'The action flips by itself. Do not check or clear it as well.',
    );
  }
}
