import { PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  app.expect(
    customElements.get('like-button'),
    'The tag `<like-button>` is not defined yet.',
  );
  const others = app.all(PushButton);
  const element = document.createElement('like-button');
  element.setAttribute('count', '41');
  document.body.append(element);
  await app.wait();
  const button = app.all(PushButton).find((one) => !others.includes(one));
  app.expect(button, 'A `<like-button>` has no `PushButton` in it.');
  const shows = (count: number): boolean =>
    new RegExp(`\\b${count}\\b`).test(app.textOf(button));
  app.expect(
    shows(41),
    'With `count="41"`, the button does not show 41. Read attributes in `attributesChanged()`.',
  );

  const heard: unknown[] = [];
  element.addEventListener('like-change', (event) =>
    heard.push((event as CustomEvent).detail),
  );
  await app.click(button);
  app.expect(shows(42), 'A click does not take the count from 41 to 42.');
  app.expect(
    heard.length === 1 && heard[0] === 42,
    'A click does not fire one `like-change` with the new count as its `detail`.',
  );

  element.setAttribute('count', '7');
  await app.wait();
  app.expect(
    shows(7),
    'When the page sets `count` later, the button does not follow.',
  );
  await app.click(button);
  app.expect(
    shows(8),
    'After the page sets `count` to 7, a click does not make it 8.',
  );
  app.expect(
    heard.at(-1) === 8,
    'A later click does not fire `like-change` with the new count.',
  );
}
