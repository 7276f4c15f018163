import { CheckBox, LcdNumber, SpinBox } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import type { App } from '../../site/playground/checks/app.js';
import { Thermostat } from './thermostat.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const box = app.find(CheckBox, undefined, 'There is no check box yet.');
  const [dial, display] = [app.find(SpinBox), app.find(LcdNumber)];
  const thermostat = app.find(Thermostat);

  // Ticked and cleared, twice over, from whichever state the box starts in.
  for (const degrees of [24, 25, 26, 27, 28]) {
    const spy = new SignalSpy(thermostat.targetChanged);
    await app.fill(dial, String(degrees));
    if (box.isChecked) {
      app.expect(
        display.value !== degrees,
        'With the box ticked, the display still follows the dial.',
      );
      app.expect(
        thermostat.target === degrees,
        "With the box ticked, the thermostat no longer hears the dial. Block the thermostat's signals only.",
      );
      app.expect(
        spy.count === 0,
        'With the box ticked, the thermostat still emits `targetChanged`. Block its signals.',
      );
    } else {
      app.expect(
        display.value === degrees,
        'With the box cleared, the display does not follow the dial.',
      );
    }
    const before = box.isChecked;
    await app.click(box);
    app.expect(
      box.isChecked !== before,
      'A click does not tick or clear the box.',
    );
  }
}
