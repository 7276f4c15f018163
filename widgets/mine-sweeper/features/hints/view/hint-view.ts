import { BaseObject, Signal, type UiText } from 'slotkit';
import { placeOf, type Grid } from '../../../engine/grid.js';
import type { Verdict } from '../../../engine/solver/verdict.js';
import type { Hint } from '../../../model.js';
import type { CellMark } from '../../../view/cell-state.js';
import type { GameView } from '../../../view/game-view.js';
import type { Advice } from '../../model.js';
import type { Note } from '../../view/note.js';
import type { FeatureTr } from '../../view/strings.js';
import { subjectsOf, wordHint, wordVerdict } from './hint-wording.js';

/** Shows the solver's findings: as marks on the board, and in words under it. */
export class HintView extends BaseObject {
  static override className = 'HintView';

  readonly verdictWorded = new Signal<UiText>(this);
  #hasMarks = false;
  #isOverlayExplained = false;

  constructor(
    private readonly view: GameView,
    private readonly note: Note,
    private readonly tr: FeatureTr,
    private grid: Grid,
  ) {
    super(view);
  }

  setGrid(grid: Grid): void {
    this.grid = grid;
  }

  /** A player who is using the game gets the focus on the cell, so that Enter opens it. */
  showHint(hint: Advice | null): void {
    const { view, tr, grid } = this;
    this.#mark(hint);
    if (!hint) {
      this.note.clear();
      return;
    }
    this.note.say(() => wordHint(tr, hint, grid));
    view.showCell(placeOf(grid, hint.cell))?.focus({ preventScroll: true });
  }

  showVerdict(verdict: Verdict): void {
    const { tr, grid } = this;
    this.verdictWorded.emit(() => wordVerdict(tr, verdict, grid));
    if (verdict.kind !== 'avoidable') return;
    this.#mark(verdict.hint);
    this.view.showCell(placeOf(grid, verdict.hint.cell));
  }

  showChances(chances: Float64Array | null): void {
    const { tr } = this;
    this.view.board.setChances(chances);
    if (chances?.includes(NaN)) this.note.say(() => tr('overlayPartial'));
    else if (chances && !this.#isOverlayExplained) {
      this.#isOverlayExplained = true;
      this.note.say(() => `${tr('overlayOn')} ${tr('assisted')}`);
    }
  }

  showThinking(progress: number | null): void {
    this.note.showProgress(() => this.tr('thinking'), progress);
  }

  /** The hint as the element's `hint()` gives it. */
  describe(hint: Advice): Hint {
    return {
      ...placeOf(this.grid, hint.cell),
      kind: hint.kind === 'first' ? 'safe' : hint.kind,
      chance: hint.kind === 'guess' ? hint.chance : 0,
      proof: 'numbers' in hint ? hint.numbers.map((cell) => placeOf(this.grid, cell)) : [],
      text: wordHint(this.tr, hint, this.grid),
    };
  }

  #mark(hint: Advice | null): void {
    // Each move withdraws the hint, and must not redraw the whole board for none.
    if (!hint && !this.#hasMarks) return;
    const marks = new Map<number, CellMark>();
    if (hint && 'numbers' in hint) {
      for (const cell of hint.numbers) marks.set(cell, 'proof');
      for (const cell of subjectsOf(hint)) marks.set(cell, 'subject');
      for (const cell of hint.mines) marks.set(cell, 'mine');
    }
    if (hint) marks.set(hint.cell, hint.kind === 'first' ? 'safe' : hint.kind);
    this.#hasMarks = !!hint;
    this.view.board.setMarks(marks);
  }
}
