import type { Widget } from 'slotkit';
import { card, rating } from './main.js';

// At the end of main.ts:
import { BaseObject, WidgetKeyEvent } from 'slotkit';
import type { WidgetEvent } from 'slotkit';

class DigitKeys extends BaseObject {
  static override className = 'DigitKeys';

  eventFilter(_watched: Widget, event: WidgetEvent): boolean {
    if (!(event instanceof WidgetKeyEvent)) return false;
    if (event.type !== 'keyPress' || !/^\d$/.test(event.key)) return false;
    rating.setValue(Number(event.key));
    return true;
  }
}

// The rating ignores digits, so they travel up to the card.
card.installEventFilter(new DigitKeys(card));
