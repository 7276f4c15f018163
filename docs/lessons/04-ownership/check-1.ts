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
  const entry = app.find(LineEdit);

  function expectCount(): void {
    const wanted = `${app.all(ItemRow).length} to pack`;
    app.expect(
      new RegExp(`(^|\\s)${wanted}`).test(app.text),
      `The list should say "${wanted}" by itself. Do not touch the count, and destroy only the rows.`,
    );
  }

  for (const item of ['Map', 'Rope']) {
    await app.fill(entry, item);
    await app.press(entry, 'Enter');
    expectCount();
    const { parentWidget } = app.find(
      ItemRow,
      new RegExp(item),
      `"${item}" can no longer be added to the list.`,
    );
    // A row in the bag of exercise 2 may stay there.
    const rows = app
      .all(ItemRow)
      .filter((row) => row.parentWidget === parentWidget);

    await app.click(all);
    const left = rows
      .filter((row) => !row.isDestroyed)
      .map((row) => row.objectName);
    app.expect(
      left.length === 0,
      `"Pack everything" does not destroy all rows. Still alive: ${left.join(', ')}.`,
    );
    app.expect(
      entry.isVisible && all.isVisible,
      '"Pack everything" takes more than the rows with it.',
    );
    expectCount();
  }
}
