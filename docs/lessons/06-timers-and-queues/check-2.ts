import { PushButton, Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const slices = (): App['deliveries'] =>
    app.deliveries.filter(
      ({ connection }) => connection.sender === connection.receiver,
    );

  await app.click(app.find(PushButton, /Take a photo/));
  await app.wait(2500);
  app.expect(
    slices().length === 0,
    'The developing begins before the photo is taken.',
  );
  await app.wait(1000);
  const { length } = slices();
  app.expect(
    length > 0,
    'After a photo, no object that is connected to itself develops it.',
  );
  app.expect(
    slices().some(({ connection }) => connection.type === 'queued'),
    'The slices all run inside one call, so nobody sees the progress. Which type of connection waits?',
  );
  const queued = slices().filter(
    ({ connection }) => connection.type === 'queued',
  ).length;
  // The first slice may be a plain call, and the last may or may not announce itself.
  app.expect(
    queued >= 19 && queued <= 21,
    `The photo should take twenty slices, and takes ${queued}.`,
  );
  const isEnd = /\b(100|20)\b|done|developed|finished/i.test(app.text);
  const isBarFull = app.all(Widget).some((widget) => {
    const { value, maximum } = widget as {
      value?: number;
      maximum?: number;
    };
    return value !== undefined && value === maximum;
  });
  app.expect(
    isEnd || isBarFull,
    'Show the progress: at the end, nothing says 100% or 20 of 20.',
  );
}
