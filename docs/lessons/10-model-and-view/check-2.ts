import { LineEdit, ListView, PushButton, TableView } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

const FOODS = ['Plums', 'Beans', 'Honey', 'Pickles'];

export default async function check(app: App): Promise<void> {
  await app.start();
  const search = app.find(
    LineEdit,
    undefined,
    'There is no search field yet.',
  );
  const [table, list] = [app.find(TableView), app.find(ListView)];

  await app.click(app.find(PushButton, /pickles/i));

  for (const text of ['ean', 'HON', 'p', '']) {
    await app.fill(search, text);
    const when = text
      ? `With "${text}" in the field`
      : 'With the field empty again';
    for (const food of FOODS) {
      const matches = food.toLowerCase().includes(text.toLowerCase());
      app.expect(
        app.textOf(table).includes(food) === matches,
        `${when}, the table ${matches ? 'does not show' : 'still shows'} ${food}.`,
      );
      app.expect(
        app.textOf(list).includes(food),
        `${when}, the list has lost ${food}. Filter only the table.`,
      );
    }
  }
}
