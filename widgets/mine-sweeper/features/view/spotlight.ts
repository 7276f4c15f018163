import { BaseObject, type Widget, type WidgetEvent } from 'slotkit';
import type { Place } from '../../engine/grid.js';
import type { GameView } from '../../view/game-view.js';

/**
 * Keeps the cells that the panels speak of in view, and clear of those panels as they grow. It
 * scrolls the page only for a player who is using the game. If not all fit, the first one shows.
 */
export class Spotlight extends BaseObject {
  static override className = 'Spotlight';

  #places: Place[] = [];

  constructor(private readonly view: GameView) {
    super(view);
    view.footer.installEventFilter(this);
  }

  add(place: Place): void {
    this.#places.unshift(place);
    this.#scroll();
  }

  clear(): void {
    this.#places = [];
  }

  eventFilter(_footer: Widget, { type }: WidgetEvent): boolean {
    if (type === 'resize') this.#scroll();
    return false;
  }

  #scroll(): void {
    const { board, footer, hasFocusWithin } = this.view;
    for (const place of this.#places) {
      if (!hasFocusWithin) board.ensureVisible(place);
      else board.scrollToCell(place, footer.hasAttribute('data-sticky') ? footer.offsetHeight : 0);
    }
  }
}
