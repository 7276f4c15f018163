import { htmlNode, svgNode, Widget } from 'slotkit';
import type { GameRecord } from '../stored-formats.js';
import type { Standing } from '../records.js';
import type { ToolTr } from './tool-strings.js';
import type { Wording } from './wording.js';

const BEST_TIMES = 5;
const RECENT_GAMES = 30;
/** In the units of the chart. */
const [COLUMN, HEIGHT] = [10, 60];

/** The best times of one category, and a chart of its recent games. */
export class StandingView extends Widget {
  static override className = 'StandingView';

  #standing: Standing | undefined;

  constructor(
    private readonly tr: ToolTr,
    private readonly wording: Wording,
  ) {
    super();
  }

  setStanding(standing: Standing): void {
    this.#standing = standing;
    this.update();
  }

  protected override paintEvent(): void {
    const { games = [], wins = [] } = this.#standing ?? {};
    if (games.length === 0) this.replaceChildren(this.tr('noGames'));
    else this.replaceChildren(...this.#bestTimes(wins), ...this.#chart(games.slice(-RECENT_GAMES)));
  }

  #bestTimes(wins: GameRecord[]): Node[] {
    const { wording } = this;
    const items = wins.slice(0, BEST_TIMES).map(({ ms, threeBV, at }) => {
      const date = new Date(at).toLocaleDateString(wording.translator.language);
      const details = htmlNode('small', {}, ` ${this.tr('threeBV')} ${threeBV} · ${date}`);
      return htmlNode('li', {}, wording.seconds(ms), details);
    });
    if (items.length === 0) return [];
    return [htmlNode('h3', {}, this.tr('bestTimes')), htmlNode('ol', {}, ...items)];
  }

  #chart(games: GameRecord[]): Node[] {
    const wins = games.filter(({ won }) => won);
    const longest = Math.max(1, ...wins.map(({ ms }) => ms));
    const marks = games.map(({ won, ms }, i) => {
      const foot = `M${(i + 0.5) * COLUMN} ${HEIGHT}`;
      const bar = { d: `${foot}v-${Math.max((ms / longest) * HEIGHT, 1)}`, 'stroke-width': 7 };
      const cross = { d: `${foot}m-3-2l6-6m0 6-6-6`, 'stroke-width': 1.5, class: 'loss' };
      return svgNode('path', won ? bar : cross, svgNode('title', {}, this.wording.seconds(ms)));
    });
    const viewBox = `0 0 ${RECENT_GAMES * COLUMN} ${HEIGHT}`;
    return [
      htmlNode('h3', {}, this.tr('recentGames')),
      svgNode('svg', { viewBox, role: 'img', 'aria-label': this.tr('recentGames') }, ...marks),
      htmlNode('small', {}, this.tr('chart', { wins: wins.length, games: games.length })),
    ];
  }
}
