import { connect, ScrollArea, Signal, type Widget, type WidgetEvent } from 'slotkit';
import type { Board } from './board.js';

const STEPS = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };
export type Edge = keyof typeof STEPS;
const EDGES = Object.keys(STEPS) as Edge[];

/** Scrolls a board, and says at which edges it is cut off. */
export class BoardScroller extends ScrollArea {
  static override className = 'BoardScroller';

  readonly measured = new Signal<Edge[]>(this);

  constructor(board: Board) {
    super();
    this.setWidget(board);
    board.installEventFilter(this);
    connect(this, 'scrolled', this, 'measure');
  }

  eventFilter(_board: Widget, { type }: WidgetEvent): boolean {
    if (type === 'resize') this.measure();
    return false;
  }

  measure(): void {
    const { scrollTop: top, scrollLeft: left } = this;
    const bottom = this.scrollHeight - this.clientHeight - top;
    const right = this.scrollWidth - this.clientWidth - left;
    const beyond = { top, right, bottom, left };
    // The sizes are rounded, and a cell's outermost pixel is only its gap.
    this.measured.emit(EDGES.filter((edge) => beyond[edge] > 1));
  }

  /** By half of the view, so that the player can see where they were. */
  scrollTowards(edge: Edge): void {
    const [x, y] = STEPS[edge];
    this.scrollBy((x * this.clientWidth) / 2, (y * this.clientHeight) / 2);
    this.measure();
  }

  protected override resizeEvent(): void {
    this.measure();
  }
}
