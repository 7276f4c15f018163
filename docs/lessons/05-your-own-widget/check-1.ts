import type { App } from '../../site/playground/checks/app.js';
import { Rating } from './rating.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const ratings = app.all(Rating);
  app.expect(ratings.length > 1, 'There is no second rating yet.');
  const rating = ratings.find(({ constructor }) => constructor !== Rating);
  app.expect(rating, 'The second rating is not of a subclass of `Rating`.');
  const dot = (value: number): { x: number; y: number } => ({
    x: value * 40 - 20,
    y: 20,
  });
  const value = (): number => Number(rating.ariaValueNow);

  const before = value();
  await app.mouse(rating, 'hover', dot(3));
  app.expect(
    value() === before,
    'The value follows the pointer even when you do not drag.',
  );
  await app.mouse(rating, 'down', dot(1));
  app.expect(
    value() === 1,
    'A press no longer sets the value. Call `super.mousePressEvent(event)`.',
  );
  for (const wanted of [4, 2]) {
    await app.mouse(rating, 'drag', dot(wanted));
    app.expect(
      value() === wanted,
      `The value does not follow the pointer: dragged to dot ${wanted}, it is ${value()}.`,
    );
  }
  await app.mouse(rating, 'up', dot(2));
  await app.mouse(rating, 'hover', dot(5));
  app.expect(
    value() === 2,
    'The value still follows the pointer after the drag has ended.',
  );
}
