import { BaseObject, WidgetKeyEvent } from 'slotkit';
import type { Widget, WidgetEvent } from 'slotkit';
import { card, rating } from './main.js';

// Check: A key that is no digit
class DigitKeys extends BaseObject {
  eventFilter(_watched: Widget, event: WidgetEvent): boolean {
    if (!(event instanceof WidgetKeyEvent)) return false;
    rating.setValue(Number(event.key));
    return true;
  }
}

card.installEventFilter(new DigitKeys(card));
