import type { WidgetMouseEvent } from 'slotkit';
import { layout } from './main.js';
import { Rating } from './rating.js';

// Check: even when you do not drag
class DragRating extends Rating {
  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    this.mousePressEvent(event);
  }
}

layout.addWidget(new DragRating());
