import { connect, guardAgainstClicks, type PushButton } from 'slotkit';

/** A double click or tap counts once, so its second half neither repeats nor hits what lay beneath. */
export function clickOnce(button: PushButton): void {
  connect(button, 'clicked', button, function guardClicks() {
    guardAgainstClicks(button.ownerDocument.defaultView);
  });
}
