import { Slider, Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const slider = app.find(Slider);
  const greenIn = (widget: Widget): number[] =>
    app
      .pixels(widget, (r, g, b) => g > r + 40 && g > b + 20)
      .map(({ x }) => x);
  const findBar = (): Widget | undefined =>
    app.all(Widget).find((widget) => greenIn(widget).length > 0);

  await app.fill(slider, '180');
  const bar = findBar();
  app.expect(
    bar,
    'No widget paints a green bar yet. Does yours have a height, and call `update()`?',
  );
  const share = (): number =>
    greenIn(bar).reduce((a, b) => Math.max(a, b), 0) / app.box(bar).width;
  const fits = (degrees: number): boolean =>
    Math.abs(share() - degrees / 360) < 0.04;

  for (const degrees of [90, 360, 0, 270]) {
    const before = share();
    await app.fill(slider, String(degrees));
    app.expect(
      share() !== before,
      'The bar does not follow the slider. Ask for a paint with `update()`.',
    );
    app.expect(
      fits(degrees),
      `At ${degrees} degrees, the bar covers ${Math.round(share() * 100)}% of its widget's width.`,
    );
  }
}
