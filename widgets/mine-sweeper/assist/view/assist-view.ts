import {
  BaseObject,
  connect,
  type BoxLayout,
  type SettingsProblem,
  type Translator,
} from 'slotkit';
import { placeOf, type Grid } from '../../engine/grid.js';
import type { Causes } from '../../engine/input-error.js';
import type { Verdict } from '../../engine/solver/verdict.js';
import type { GameView } from '../../view/game-view.js';
import type { Refusal } from '../jobs.js';
import type { Advice } from '../model.js';
import { Annotations } from './annotations.js';
import { Note } from './note.js';
import { ResultPanel } from './result-panel.js';
import { assistStrings } from './strings.js';
import { Wording } from './wording.js';

/** All that assistance adds to the game's window: marks on the board, and panels under it. */
export class AssistView extends BaseObject {
  static override className = 'AssistView';

  readonly wording: Wording;
  readonly annotations: Annotations;
  readonly result: ResultPanel;
  /** Lasts until the next move. */
  readonly note: Note;
  /** Shows while the first move waits, and offers an ordinary board. */
  readonly noGuessNote: Note;
  /** Lasts until the next game. */
  readonly storageNote: Note;
  #isOverlayExplained = false;

  constructor(
    readonly gameView: GameView,
    translator: Translator,
    private grid: Grid,
  ) {
    super(gameView);
    const { tr } = (this.wording = new Wording(translator));
    this.annotations = new Annotations(gameView.board, tr, grid);
    this.result = new ResultPanel(gameView, this.wording);
    this.note = new Note(gameView);
    this.noGuessNote = new Note(gameView, () => tr('playOrdinary'));
    this.storageNote = new Note(gameView);
    for (const panel of [this.result, this.noGuessNote, this.note, this.storageNote]) {
      (gameView.layout as BoxLayout).addWidget(panel);
    }
    connect(translator, 'languageChanged', this.annotations, 'redraw');
  }

  showNewBoard(grid: Grid): void {
    this.grid = grid;
    for (const panel of [this.result, this.noGuessNote, this.storageNote]) panel.clear();
  }

  showUndo(): void {
    const { tr } = this.wording;
    this.note.say(() => `${tr('undone')} ${tr('assisted')}`);
  }

  /** A player who is using the game gets the focus on the cell, so that Enter opens it. */
  showHint(hint: Advice | null): void {
    const { gameView, grid } = this;
    this.annotations.showHint(hint);
    if (!hint) {
      this.note.clear();
      return;
    }
    this.note.say(() => this.wording.hint(hint, grid));
    this.annotations.scrollTo(hint.cell);
    if (gameView.matches(':focus-within')) gameView.board.moveFocus(placeOf(grid, hint.cell));
  }

  showVerdict(verdict: Verdict): void {
    const { grid } = this;
    this.result.showVerdict(() => this.wording.verdict(verdict, grid));
    if (verdict.kind === 'avoidable') this.annotations.showHint(verdict.hint);
  }

  showChances(chances: Float64Array | null): void {
    const { tr } = this.wording;
    this.annotations.showChances(chances);
    if (chances?.includes(NaN)) this.note.say(() => tr('overlayPartial'));
    else if (chances && !this.#isOverlayExplained) {
      this.#isOverlayExplained = true;
      this.note.say(() => `${tr('overlayOn')} ${tr('assisted')}`);
    }
  }

  showThinking(progress: number | null): void {
    this.note.showProgress(() => this.wording.tr('thinking'), progress);
  }

  showMakingBoard(progress: number | null): void {
    this.noGuessNote.showProgress(() => this.wording.tr('makingBoard'), progress);
  }

  offerOrdinaryBoard({ code, params, message }: Refusal): void {
    const key = code === 'no-guess-limit' ? code : 'no-guess-budget';
    this.noGuessNote.say(() => this.wording.tr(key, params as Causes['no-guess-limit']), true);
    if (this.gameView.matches(':focus-within')) this.noGuessNote.button.focus();
    this.gameView.problemFound.emit(message);
  }

  offerAfterFailure(error: unknown): void {
    this.noGuessNote.say(() => this.wording.tr('loadFailed'), true);
    this.gameView.problemFound.emit(String(error));
  }

  showStorageProblem({ kind, key }: SettingsProblem): void {
    this.storageNote.say(() => this.wording.tr(`storage-${kind}`), true);
    this.gameView.problemFound.emit(`${assistStrings.translate('en', `storage-${kind}`)} (${key})`);
  }
}
