import { Label, PushButton, SpinBox } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  app.find(
    Label,
    undefined,
    'There is no label for the target in Fahrenheit yet.',
  );
  const dial = app.find(SpinBox);

  function expectFahrenheit(when: string): void {
    const wanted = dial.value * 1.8 + 32;
    const numbers = app
      .all(Label)
      .flatMap(({ text }) => text.match(/\d+(\.\d+)?/g) ?? []);
    app.expect(
      numbers.some((number) => Math.abs(Number(number) - wanted) < 1),
      `${when} the target is ${dial.value} °C, but no label shows ${Math.round(wanted)} °F.`,
    );
  }

  const labels = app.all(Label).length;
  expectFahrenheit('Make it right from the start:');
  await app.fill(dial, '30');
  expectFahrenheit('After a turn of the dial');
  await app.click(app.find(PushButton, /Night/));
  expectFahrenheit('After Night');
  app.expect(
    app.all(Label).length === labels,
    'Each change adds another label. Keep one, and set its text.',
  );
}
