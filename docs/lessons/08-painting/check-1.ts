import { Slider, Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const slider = app.find(Slider);
  const greenIn = (widget: Widget): number[] =>
    app
      .pixels(widget, (r, g, b) => g > r + 30 && g > b + 15)
      .map(({ x }) => x);
  const findBar = (): Widget | undefined =>
    app.all(Widget).find((widget) => greenIn(widget).length > 0);
  /** The share of a widget's width that has green in it. */
  const shareOf = (widget?: Widget): number =>
    widget
      ? new Set(greenIn(widget).map(Math.floor)).size /
        app.box(widget).width
      : 0;

  const [firstDegrees, firstShare] = [slider.value, shareOf(findBar())];
  await app.fill(slider, '180');
  const bar = findBar();
  app.expect(
    bar,
    'No widget paints a green bar yet. Does yours have a height, and call `update()`?',
  );

  function expectShare(when: string, degrees: number, share: number): void {
    app.expect(
      Math.abs(share - degrees / 360) < 0.04,
      `${when} ${degrees} degrees, the bar covers ${Math.round(share * 100)}% of its widget's width.`,
    );
  }

  for (const degrees of [90, 360, 0, 270]) {
    const before = shareOf(bar);
    await app.fill(slider, String(degrees));
    const share = shareOf(bar);
    app.expect(
      share !== before || share === 1,
      'The bar does not follow the slider. Ask for a paint with `update()`.',
    );
    expectShare('At', degrees, share);
  }
  app.expect(
    greenIn(bar).some((x) => x < 6),
    'The bar does not begin at the left edge.',
  );
  expectShare('At the start, with', firstDegrees, firstShare);

  const panel = app.windowOf(slider);
  panel.setFixedWidth(app.box(panel).width + 200);
  await app.wait();
  await app.fill(slider, '300');
  expectShare('In a wider window, at', 300, shareOf(bar));
}
