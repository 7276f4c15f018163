import type { App } from '../../site/playground/checks/app.js';
import { Rating } from './rating.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const rating = app
    .all(Rating)
    .find(({ constructor }) => constructor === Rating);
  app.expect(
    rating,
    "Keep the lesson's own rating, with no subclass of it.",
  );
  const value = (): number => Number(rating.ariaValueNow);

  for (const digit of [4, 1, 5, 2]) {
    await app.press(rating, String(digit));
    app.expect(
      value() === digit,
      `The key ${digit} does not set the rating: it is ${value()}.`,
    );
  }
  await app.press(rating, 'x');
  app.expect(
    value() === 2,
    'A key that is no digit changes the rating too.',
  );
  await app.press(rating, 'ArrowRight');
  app.expect(
    value() === 3,
    'The arrow keys have stopped working. Keep only the digits.',
  );

  const other = new Rating();
  document.body.append(other);
  await app.wait();
  await app.press(other, '4');
  app.expect(
    other.ariaValueNow !== '4',
    'Now every `Rating` takes digits. Leave the class as it is, and use a filter.',
  );
}
