import { Label, LineEdit, type Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const label = app.find(
    Label,
    /post(al)?\s*code/i,
    'There is no "Postal code" row yet.',
  );
  const fields = app.all(LineEdit);
  const isBeside = (field: Widget): boolean =>
    app.box(field).top < app.box(label).bottom &&
    app.box(field).bottom > app.box(label).top;
  const field = fields.find(isBeside);
  app.expect(
    fields.length > 2 && field,
    'The "Postal code" row has no field beside its caption.',
  );
  app.expect(
    fields.every(
      (other) => Math.abs(app.box(other).left - app.box(field).left) < 1,
    ),
    'The "Postal code" field does not line up with the other two. Put its row in their grid.',
  );
}
