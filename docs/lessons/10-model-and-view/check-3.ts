import { ComboBox, LineEdit, TableView, type Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Pantry } from './pantry.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const [table, pantry] = [app.find(TableView), app.find(Pantry)];
  const search = app.all(LineEdit).at(0);
  const stock = (): number[] =>
    [0, 1, 2].map((row) =>
      Number(pantry.data(pantry.index(row, 1), 'Edit')),
    );
  const isInTable = (widget: Widget): boolean => table.contains(widget);

  async function edit(row: number, column: number): Promise<void> {
    table.edit({ row, column });
    await app.wait();
  }

  /** Chooses `jars` in a row of the table, which shows the pantry's row `item`. */
  async function choose(
    jars: number,
    row: number,
    item: number,
  ): Promise<void> {
    const before = stock();
    await edit(row, 1);
    const editor = app.all(ComboBox).find(isInTable);
    app.expect(
      editor,
      'An edit in the Jars column opens no `ComboBox` yet.',
    );
    const texts = Array.from({ length: editor.count }, (_, i) =>
      editor.itemText(i),
    );
    const textFor = (count: number): string | undefined =>
      texts.find((text) => new RegExp(`^${count} jars?$`, 'i').test(text));
    const text = textFor(jars);
    app.expect(text, `The box has no item "${jars} jars".`);
    app.expect(
      editor.currentText === textFor(before[item]),
      `For a cell with ${before[item]} jars, the box opens at "${editor.currentText}". See \`setEditorData()\`.`,
    );

    await app.fill(editor, text);
    if (editor.isVisible) await app.press(editor, 'Enter');
    const after = stock();
    app.expect(
      after.every((count, i) => i === item || count === before[i]),
      'In a filtered table, the edit goes to another food. Use the model that comes with the index.',
    );
    app.expect(
      after[item] === jars,
      `After choosing "${text}", the pantry has ${after[item]}. See \`setModelData()\`.`,
    );
  }

  await choose(9, 0, 0);
  await choose(0, 1, 1);
  await choose(5, 1, 1);
  // With the search field of exercise 2, the table's first row may be the pantry's last.
  if (search) {
    await app.fill(search, 'Honey');
    await choose(3, 0, table.model?.rowCount === 1 ? 2 : 0);
    await app.fill(search, '');
  }

  const advice =
    'A food is no longer edited as text. Change only the Jars column.';
  await edit(0, 0).catch(() => app.expect(false, advice));
  const field = app.all(LineEdit).find(isInTable);
  app.expect(field?.text === 'Plums', advice);
  await app.fill(field, 'Pears');
  await app.press(field, 'Enter');
  app.expect(pantry.data(pantry.index(0, 0), 'Edit') === 'Pears', advice);
}
