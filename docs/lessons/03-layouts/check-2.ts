import { LineEdit, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const buttons = [
    app.find(PushButton, /\bsea\b/i, 'There is no Sea button yet.'),
    app.find(PushButton, /\bair\b/i, 'There is no Air button yet.'),
  ];
  const parcel = app.windowOf(app.find(LineEdit));
  app.expect(
    buttons.every((button) => app.windowOf(button) === parcel),
    'Sea and Air are not on the parcel form. Add their row to its layout.',
  );
  const [sea, air] = buttons.map((button) => app.box(button));
  app.expect(
    Math.abs(sea.top - air.top) < 2,
    'Sea and Air are not in one row.',
  );
  app.expect(
    Math.abs(air.width / sea.width - 2) < 0.15,
    `Air is not twice as wide as Sea: it has ${Math.round(air.width)} px, and Sea has ${Math.round(sea.width)} px.`,
  );
}
