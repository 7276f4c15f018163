import { BaseObject, WidgetMouseEvent, type Widget, type WidgetEvent } from 'slotkit';
import type { Board } from './board.js';

/** An event filter that reads one kind of pointer on a board, like Qt's `QGestureRecognizer`. */
export abstract class Gestures extends BaseObject {
  protected abstract readonly readsTouch: boolean;

  constructor(protected readonly board: Board) {
    super(board);
    board.installEventFilter(this);
  }

  eventFilter(_board: Widget, event: WidgetEvent): boolean {
    if (!(event instanceof WidgetMouseEvent) || event.isTouch !== this.readsTouch) return false;
    if (event.type === 'mousePress' || event.type === 'mouseDoubleClick') this.begin(event);
    else if (event.type === 'mouseMove') this.follow(event);
    else if (event.type === 'mouseRelease') this.finish(event);
    else if (event.type === 'mouseCancel') this.cancel();
    else return false;
    return true;
  }

  /** Forgets the gesture in progress, so that its release does nothing. */
  abstract cancel(): void;
  protected abstract begin(event: WidgetMouseEvent): void;
  protected abstract follow(event: WidgetMouseEvent): void;
  protected abstract finish(event: WidgetMouseEvent): void;
}
