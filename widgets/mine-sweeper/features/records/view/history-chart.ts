import { svgNode, Widget } from 'slotkit';
import type { GameRecord } from '../../storage/stored-formats.js';
import type { Wording } from '../../view/wording.js';

export const RECENT_GAMES = 30;
/** In the units of the chart. */
const [COLUMN, HEIGHT] = [10, 50];

/** Recent games from left to right: a bar for the time of a win, and a cross for a loss. */
export class HistoryChart extends Widget {
  static override className = 'HistoryChart';

  #games: readonly GameRecord[] = [];

  constructor(private readonly wording: Wording) {
    super();
    this.setAccessibleRole('img');
    this.setAccessibleName(() => wording.tr('recentGames'));
  }

  setGames(games: readonly GameRecord[]): void {
    this.#games = games;
    this.update();
  }

  protected override paintEvent(): void {
    const longest = Math.max(1, ...this.#games.map(({ won, ms }) => (won ? ms : 0)));
    const marks = this.#games.map(({ won, ms }, i) => {
      const foot = `M${(i + 0.5) * COLUMN} ${HEIGHT}`;
      const bar = { d: `${foot}v-${Math.max((ms / longest) * HEIGHT, 1)}`, 'stroke-width': 7 };
      const cross = { d: `${foot}m-3-2l6-6m0 6-6-6`, 'stroke-width': 1.5, class: 'loss' };
      return svgNode('path', won ? bar : cross, svgNode('title', {}, this.wording.seconds(ms)));
    });
    const viewBox = `0 0 ${RECENT_GAMES * COLUMN} ${HEIGHT}`;
    this.replaceChildren(svgNode('svg', { viewBox }, ...marks));
  }
}
