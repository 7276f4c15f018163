import { Label, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const button = app.find(PushButton, /Take a photo/);
  const log = app.find(Label, /^Ready/);
  const isReady = (): boolean => /^Ready/i.test(log.text);

  // The countdown takes three seconds.
  await app.click(button);
  await app.wait(4700);
  app.expect(
    !isReady(),
    'The text is back to "Ready." less than two seconds after the photo.',
  );
  await app.wait(500);
  app.expect(
    isReady(),
    'Two seconds after a photo, the text is not back to "Ready.".',
  );

  await app.click(button);
  await app.wait(4000);
  await app.click(button);
  for (let i = 0; i < 9; i++) {
    await app.wait(500);
    app.expect(
      !isReady(),
      'The text goes back to "Ready." although a new countdown has begun.',
    );
  }
  await app.wait(800);
  app.expect(
    isReady(),
    'Two seconds after a later photo, the text is not back to "Ready.".',
  );
}
