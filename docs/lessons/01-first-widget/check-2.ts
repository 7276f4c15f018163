import { Label } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  const changed = new Set<Label>();
  const setText = Reflect.get(Label.prototype, 'setText');
  Label.prototype.setText = function (text): void {
    if (this.text === 'Visitor') changed.add(this);
    setText.call(this, text);
  };

  await app.start();
  app.expect(
    app.all(Label, /^Visitor$/).length === 0,
    'The heading still says "Visitor".',
  );
  const heading = app.find(
    Label,
    /^Speaker\W*$/i,
    'The heading does not say "Speaker".',
  );
  app.expect(
    changed.has(heading),
    'Build the heading as "Visitor", and change that label afterwards with `setText()`.',
  );
}
