import { ComboBox, connect, Label, PushButton, type Widget } from 'slotkit';
import { difficultyOf, PRESETS } from '../../engine/presets.js';
import { keyOf, standingIn, type Category } from '../records.js';
import type { GameRecord } from '../stored-formats.js';
import { Figures } from './figures.js';
import { StandingView } from './standing-view.js';
import { ToolDialog } from './tool-dialog.js';
import type { ToolTr } from './tool-strings.js';
import type { Wording } from './wording.js';

export class RecordsDialog extends ToolDialog {
  static override className = 'RecordsDialog';

  readonly exportButton = new PushButton(() => this.tr('exportRecords'));
  readonly importButton = new PushButton(() => this.tr('importRecords'));
  /** Says how an import went. */
  readonly outcome = new Label();
  readonly #categories = new ComboBox<Category>();
  readonly #figures = new Figures();
  readonly #standing: StandingView;
  #records: readonly GameRecord[] = [];

  constructor(
    tr: ToolTr,
    private readonly wording: Wording,
    private category: Category,
    parent: Widget,
  ) {
    super(tr, () => tr('records'), parent);
    this.#standing = new StandingView(tr, wording);
    this.#categories.setAccessibleName(() => tr('difficulty'));
    this.outcome.role = 'status';
    this.setRows(
      [this.#categories, this.#figures, this.#standing, this.outcome],
      [this.exportButton, this.importButton],
    );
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
    const standing = standingIn(category, this.#records);
    const { games, wins, streak, bestStreak } = standing;
    this.category = category;
    this.#standing.setStanding(standing);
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
