import { PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const print = app.find(
    PushButton,
    /print/i,
    'There is no Print button on the badge yet.',
  );
  app.expect(!print.isEnabled, 'The Print button is not disabled.');
  const tip = print.title || print.native.title;
  app.expect(
    tip.trim(),
    'The Print button has no tool tip that says why it is disabled.',
  );
}
