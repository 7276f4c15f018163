import { layout } from './main.js';
import { Rating } from './rating.js';

// At the end of main.ts:
import type { WidgetMouseEvent } from 'slotkit';

class DragRating extends Rating {
  static override className = 'DragRating';

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    if (event.isButtonDown) this.mousePressEvent(event);
    else event.ignore();
  }
}

layout.addWidget(new DragRating());
