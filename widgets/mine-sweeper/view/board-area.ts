import { connect, guardAgainstClicks, htmlNode, PushButton, Signal, Widget } from 'slotkit';
import type { WidgetMouseEvent } from 'slotkit';
import type { Grid } from '../engine/grid.js';
import styles from './board-area.css?inline';
import { BoardScroller, type Edge } from './board-scroller.js';
import type { Board } from './board.js';
import { drawIcon, ICONS } from './icons.js';
import type { GameTr } from './strings.js';

/** A shade and a button at each edge past which the board goes on. A phone shows no scroll bars. */
class EdgeArrows extends Widget {
  static override className = 'EdgeArrows';

  readonly pressed = new Signal<Edge>(this);
  #edges: Edge[] = [];

  setEdges(edges: Edge[]): void {
    if (edges.join() === this.#edges.join()) return;
    this.#edges = edges;
    this.update();
  }

  /** Like the arrow of a scroll bar, it acts on the press. */
  protected override mousePressEvent({ native }: WidgetMouseEvent): void {
    const edge = (native.composedPath()[0] as HTMLElement).dataset.edge as Edge;
    this.pressed.emit(edge);
    // At the end the arrow goes, and a second tap would open the cell that was under it.
    if (!this.#edges.includes(edge)) guardAgainstClicks(this.ownerDocument.defaultView);
  }

  protected override paintEvent(): void {
    this.replaceChildren(...this.#edges.map((edge) => htmlNode('div', { 'data-edge': edge })));
  }
}

/** The room for the board, and the cover that takes its place during a pause. */
export class BoardArea extends Widget {
  static override className = 'BoardArea';
  static override styles = styles;

  readonly cover: PushButton;
  readonly #board: Board;

  constructor(board: Board, tr: GameTr) {
    super();
    this.#board = board;
    this.setFocusProxy(board);
    const scroller = new BoardScroller(board);
    scroller.setParent(this);
    const arrows = new EdgeArrows(this);
    connect(scroller, 'measured', arrows, 'setEdges');
    connect(arrows, 'pressed', scroller, 'scrollTowards');
    this.cover = new PushButton(() => tr('resume'), this);
    this.cover.objectName = 'resume';
    this.cover.setIcon(drawIcon(ICONS.resume));
    this.cover.hide();
    // It may be smaller than the board. As in Qt, a minimum of 0 would mean that none is set.
    this.setMinimumWidth(1);
    this.setMinimumHeight(1);
    connect(board, 'modelChanged', this, 'fit');
  }

  fit({ cols }: Grid): void {
    this.style.setProperty('--cols', String(cols));
  }

  /** The focus goes from the board to the cover and back, so the keyboard stays with the game. */
  setCovered(covered: boolean): void {
    if (covered === !this.cover.hidden) return;
    const hadFocus = this.hasFocusWithin;
    this.cover.setVisible(covered);
    this.toggleAttribute('data-covered', covered);
    this.setFocusProxy(covered ? this.cover : this.#board);
    if (hadFocus) this.focus({ preventScroll: true });
  }
}
