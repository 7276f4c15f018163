import { CheckBox, LineEdit, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const print = app.find(
    PushButton,
    /print/i,
    'There is no Print button on the badge yet.',
  );
  const [name, lunch] = [app.find(LineEdit), app.find(CheckBox)];
  app.expect(
    app.windowOf(print) === app.windowOf(name),
    "The Print button is not on the badge. Add it to the badge's layout.",
  );
  app.expect(!print.isEnabled, 'The Print button is not disabled.');
  app.expect(
    name.isEnabled && lunch.isEnabled,
    'The rest of the badge is disabled too. Disable only the button.',
  );
  const tip = print.title || print.native.title;
  app.expect(
    tip.trim(),
    'The Print button has no tool tip that says why it is disabled.',
  );
}
