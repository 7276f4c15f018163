import { ComboBox, connect, Label, TableView, type Action } from 'slotkit';
import { difficultyOf, PRESETS } from '../../../engine/presets.js';
import type { GameRecord } from '../../storage/stored-formats.js';
import { Figures } from '../../view/figures.js';
import { ToolDialog } from '../../view/tool-dialog.js';
import type { Wording } from '../../view/wording.js';
import { keyOf, standingIn, type Category } from '../standing.js';
import { HistoryChart, RECENT_GAMES } from './history-chart.js';
import { WinsModel } from './wins-model.js';

export class RecordsDialog extends ToolDialog {
  static override className = 'RecordsDialog';

  readonly #categories = new ComboBox<Category>();
  readonly #figures = new Figures();
  readonly #table = new TableView();
  readonly #caption = new Label();
  readonly #wins: WinsModel;
  readonly #chart: HistoryChart;
  #records: readonly GameRecord[] = [];

  constructor(
    private readonly wording: Wording,
    private category: Category,
    commands: readonly Action[],
  ) {
    const { tr } = wording;
    super(tr, () => tr('records'));
    this.#wins = new WinsModel(wording, this);
    this.#chart = new HistoryChart(wording);
    this.#categories.setAccessibleName(() => tr('difficulty'));
    this.#table.setAccessibleName(() => tr('bestTimes'));
    this.#table.setModel(this.#wins);
    this.#table.setFixedHeight(180);
    this.#table.horizontalHeader.setSectionResizeMode('Stretch');
    this.#table.horizontalHeader.setSectionResizeMode(1, 'Fixed');
    this.#table.setColumnWidth(1, 56);
    for (const action of commands) {
      const button = this.buttons.addButton(() => action.text, 'Action');
      // Enter on the list or the table closes the dialog, and starts no download.
      button.setAutoDefault(false);
      connect(button, 'clicked', action, 'trigger');
    }
    this.setRows([this.#categories, this.#figures, this.#table, this.#chart, this.#caption]);
    connect(this.#categories, 'activated', this, 'showCategory');
  }

  /** Offers the three difficulties, and every other category that has been played. */
  setRecords(records: readonly GameRecord[]): void {
    const presets = Object.values(PRESETS).map((size) => ({ ...size, isNoGuess: false }));
    const all = [...presets, ...records, this.category];
    this.#records = records;
    this.#categories.clear();
    for (const category of new Map(all.map((one) => [keyOf(one), one])).values()) {
      this.#categories.addItem(() => this.#nameOf(category), category);
    }
    this.#categories.setCurrentData(this.category);
    this.showCategory(this.category);
  }

  showCategory(category: Category): void {
    const { tr } = this;
    const { games, wins, streak, bestStreak } = standingIn(category, this.#records);
    const recent = games.slice(-RECENT_GAMES);
    const tally = { wins: recent.filter(({ won }) => won).length, games: recent.length };
    this.category = category;
    this.#wins.setWins(wins);
    this.#table.setVisible(wins.length > 0);
    this.#chart.setGames(recent);
    this.#chart.setVisible(games.length > 0);
    this.#caption.setText(() =>
      games.length > 0 ? `${tr('recentGames')}. ${tr('chart', tally)}` : tr('noGames'),
    );
    this.#figures.setFigures(() => [
      [tr('games'), games.length],
      [tr('winRate'), this.wording.number(wins.length / games.length, { style: 'percent' })],
      [tr('streak'), streak],
      [tr('bestStreak'), bestStreak],
    ]);
  }

  #nameOf(category: Category): string {
    const difficulty = difficultyOf(category);
    const { rows, cols, mines, isNoGuess } = category;
    const size = difficulty ? this.tr(difficulty) : `${rows} × ${cols} / ${mines}`;
    return isNoGuess ? this.tr('category', { size }) : size;
  }
}
