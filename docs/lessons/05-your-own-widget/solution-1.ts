import type { WidgetMouseEvent } from 'slotkit';
import { layout } from './main.js';
import { Rating } from './rating.js';

class DragRating extends Rating {
  static override className = 'DragRating';

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    if (event.isButtonDown) this.mousePressEvent(event);
    else event.ignore();
  }
}

layout.addWidget(new DragRating());
