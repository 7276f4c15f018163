import { Slider } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Compass } from './compass.js';

const isBlue = (r: number, g: number, b: number): boolean =>
  b > r + 50 && b > g + 10;
const isRed = (r: number, g: number, b: number): boolean =>
  r > g + 100 && r > b + 100;
const mean = (values: number[]): number =>
  values.reduce((a, b) => a + b, 0) / values.length;

export default async function check(app: App): Promise<void> {
  await app.start();
  const compass = app
    .all(Compass)
    .find(({ constructor }) => constructor !== Compass);
  app.expect(
    compass,
    'There is no second compass, of a subclass of `Compass`, yet.',
  );

  const slider = app.find(Slider);
  const isRightAtFirst = compass.heading === slider.value;
  for (const degrees of [90, 200, 315]) {
    await app.fill(slider, String(degrees));
    app.expect(
      compass.heading === degrees,
      'The second compass does not follow the slider.',
    );
    app.expect(
      app.pixels(compass, isRed).length > 0,
      'The needle is gone. Call `super.paintEvent()` first.',
    );
    const dot = app.pixels(compass, isBlue);
    app.expect(dot.length > 0, `At ${degrees} degrees, no blue dot shows.`);

    const { width, height } = app.box(compass);
    const east = mean(dot.map(({ x }) => x)) - width / 2;
    const north = height / 2 - mean(dot.map(({ y }) => y));
    const bearing = ((Math.atan2(east, north) * 180) / Math.PI + 360) % 360;
    app.expect(
      Math.abs(bearing - degrees) < 6,
      `At ${degrees} degrees, the dot is not where the needle points: it is at ${Math.round(bearing)}.`,
    );
    const reach = Math.hypot(east, north) / (Math.min(width, height) / 2);
    app.expect(reach > 0.75 && reach < 1.1, 'The dot is not on the rim.');
  }
  app.expect(
    isRightAtFirst,
    'At the start, the second compass does not point where the slider says.',
  );
}
