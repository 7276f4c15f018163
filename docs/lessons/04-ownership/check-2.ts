import { PushButton, Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { ItemRow } from './item-row.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const tent = app.find(ItemRow, /Tent/);
  const torch = app.find(
    ItemRow,
    /Torch/,
    'The Torch row does not show. Is its bag in a layout?',
  );
  // The bag is any widget that holds the Torch row and not the Tent row.
  const bags = app
    .all(Widget)
    .filter(
      (widget) =>
        widget !== torch &&
        widget.contains(torch) &&
        !widget.contains(tent),
    );
  app.expect(bags.length > 0, 'The Torch row is not in a bag widget yet.');
  const buttons = app
    .all(PushButton)
    .filter(
      (button) => bags[0].contains(button) && !torch.contains(button),
    );
  app.expect(buttons.length > 0, 'The bag has no button of its own.');

  const isGone = (): boolean => bags.some((bag) => bag.isDestroyed);
  for (const button of buttons) if (!isGone()) await app.click(button);
  app.expect(isGone(), "The bag's button does not destroy the bag.");
  app.expect(
    !tent.isDestroyed,
    'The Tent row went too, though it was not in the bag.',
  );
  app.expect(
    /(^|\s)1 to pack/.test(app.text),
    'With the bag gone, the list should say "1 to pack".',
  );
}
