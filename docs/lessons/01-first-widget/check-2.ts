import { Label } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  app.expect(
    app.all(Label, /^Visitor$/).length === 0,
    'The heading still says "Visitor".',
  );
  app.find(Label, /^Speaker$/i, 'The heading does not say "Speaker".');
  const code = app.files['main.ts'].replace(/\/\/.*/g, '');
  app.expect(
    !/(?<![.\w])heading\s*\.setText|heading = new Label\(.Speaker/i.test(
      code,
    ),
    'Change the heading without using the variable `heading`. The badge can find its children.',
  );
}
