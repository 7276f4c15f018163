import { PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const sea = app.box(
    app.find(PushButton, /^sea$/i, 'There is no Sea button yet.'),
  );
  const air = app.box(
    app.find(PushButton, /^air$/i, 'There is no Air button yet.'),
  );
  app.expect(
    Math.abs(sea.top - air.top) < 2,
    'Sea and Air are not in one row.',
  );
  app.expect(
    Math.abs(air.width / sea.width - 2) < 0.1,
    `Air is not twice as wide as Sea: it has ${Math.round(air.width)} px, and Sea has ${Math.round(sea.width)} px.`,
  );
}
