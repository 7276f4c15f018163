import { CheckBox, LcdNumber, PushButton, Slider } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const [cups, ice] = [app.find(Slider), app.find(CheckBox, /ice/i)];
  const reset = app.find(PushButton, /start again/i);
  await app.fill(cups, '7');
  await app.click(ice);
  await app.click(reset);
  app.expect(
    app.find(LcdNumber).value === 1,
    'After Start again, the display does not show 1.',
  );
  app.expect(
    cups.value === 1,
    'The display shows 1, but the slider has not moved. Set the slider, and the display follows.',
  );
  app.expect(!ice.isChecked, 'Start again leaves "With ice" ticked.');
  await app.click(reset);
  app.expect(
    !ice.isChecked,
    'A second Start again ticks "With ice". Use `setChecked(false)`, not `toggle()`.',
  );
  await app.fill(cups, '3');
  await app.click(reset);
  app.expect(
    app.find(Slider).value === 1,
    'With no ice, Start again does not go back to one cup.',
  );
}
