import { CheckBox, LcdNumber, SpinBox } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Thermostat } from './thermostat.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const box = app.find(CheckBox, undefined, 'There is no check box yet.');
  const [dial, display] = [app.find(SpinBox), app.find(LcdNumber)];
  const shown = (): number => display.value;

  if (!box.isChecked) await app.click(box);
  await app.fill(dial, '25');
  app.expect(
    shown() !== 25,
    'With the box ticked, the display still follows the dial.',
  );
  app.expect(
    app.find(Thermostat).target === 25,
    "With the box ticked, the thermostat no longer hears the dial. Block the thermostat's signals only.",
  );
  await app.click(box);
  await app.fill(dial, '26');
  app.expect(
    shown() === 26,
    'With the box cleared again, the display does not follow the dial.',
  );
}
