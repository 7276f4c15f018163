import { PushButton, Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { ItemRow } from './item-row.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const [tent, torch] = [
    app.find(ItemRow, /Tent/),
    app.find(ItemRow, /Torch/),
  ];
  // The bag is whichever widget holds the Torch row and not the Tent row.
  const bag = app
    .all(Widget)
    .find(
      (widget) =>
        widget !== torch &&
        widget.contains(torch) &&
        !widget.contains(tent),
    );
  app.expect(bag, 'The Torch row is not in a bag widget yet.');
  const buttons = app
    .all(PushButton)
    .filter((button) => bag.contains(button) && !torch.contains(button));
  app.expect(buttons.length > 0, 'The bag has no button of its own.');

  for (const button of buttons) await app.click(button);
  app.expect(bag.isDestroyed, "The bag's button does not destroy the bag.");
  app.expect(
    !tent.isDestroyed,
    'The Tent row went too, though it was not in the bag.',
  );
  app.expect(
    /(^|\s)1 to pack/.test(app.text),
    'With the bag gone, the list should say "1 to pack".',
  );
}
