import { LineEdit, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { ItemRow } from './item-row.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const all = app.find(
    PushButton,
    /pack everything/i,
    'There is no "Pack everything" button yet.',
  );
  await app.fill(app.find(LineEdit), 'Map');
  await app.press(app.find(LineEdit), 'Enter');
  const rows = app.all(ItemRow);

  await app.click(all);
  const left = rows
    .filter((row) => !row.isDestroyed)
    .map((row) => row.objectName);
  app.expect(
    left.length === 0,
    `"Pack everything" does not destroy all rows. Still alive: ${left.join(', ')}.`,
  );
  app.expect(
    /(^|\s)0 to pack/.test(app.text),
    'The list should say "0 to pack" by itself. Do not touch the count, and destroy only the rows.',
  );
}
