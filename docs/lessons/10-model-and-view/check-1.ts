import { Label, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Pantry } from './pantry.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const label = app.find(
    Label,
    /total/i,
    'No label says "Total" yet. It should from the start.',
  );
  const pantry = app.find(Pantry);
  const jarsIn = (row: number): number =>
    Number(pantry.data(pantry.index(row, 1), 'Display'));

  function expectTotal(when: string): void {
    let jars = 0;
    for (let row = 0; row < pantry.rowCount; row++) jars += jarsIn(row);
    app.expect(
      label.text.match(/\d+/g)?.includes(String(jars)),
      `${when}, there are ${jars} jars, and the label says "${label.text}".`,
    );
  }

  expectTotal('At the start');
  pantry.setData(pantry.index(0, 1), 30);
  await app.wait();
  expectTotal('After an edit');
  await app.click(app.find(PushButton, /pickles/i));
  expectTotal('After a row is added');
  pantry.setData(pantry.index(pantry.rowCount - 1, 1), 8);
  pantry.setData(pantry.index(1, 0), 'Peas');
  await app.wait();
  expectTotal('After an edit in the new row');
}
