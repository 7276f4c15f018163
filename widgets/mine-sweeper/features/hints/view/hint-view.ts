import { BaseObject, type UiText } from 'slotkit';
import { placeOf, type Grid } from '../../../engine/grid.js';
import type { Verdict } from '../../../engine/solver/verdict.js';
import type { Hint } from '../../../model.js';
import type { CellMark } from '../../../view/cell-state.js';
import type { GameView } from '../../../view/game-view.js';
import type { Advice } from '../../model.js';
import { Note } from '../../view/note.js';
import type { Notices } from '../../view/notices.js';
import type { Spotlight } from '../../view/spotlight.js';
import type { FeatureTr } from '../../view/strings.js';
import { subjectsOf, wordHint, wordVerdict } from './hint-wording.js';

/** Shows the solver's findings: as marks on the board, and in words under it. */
export class HintView extends BaseObject {
  static override className = 'HintView';

  readonly #progress: Note;
  #hasMarks = false;
  #isOverlayExplained = false;

  constructor(
    private readonly view: GameView,
    private readonly notices: Notices,
    private readonly spotlight: Spotlight,
    private readonly tr: FeatureTr,
    private grid: Grid,
  ) {
    super(view);
    this.#progress = new Note(view);
  }

  setGrid(grid: Grid): void {
    this.grid = grid;
  }

  /** A player who is using the game gets the focus on the cell, so that Enter opens it. */
  showHint(hint: Advice | null): void {
    const { view, tr, grid } = this;
    this.#mark(hint);
    if (!hint) return;
    const place = placeOf(grid, hint.cell);
    this.notices.say(() => wordHint(tr, hint, grid));
    view.board.ensureVisible(place);
    this.spotlight.clear();
    this.spotlight.add(place);
    if (view.hasFocusWithin) view.board.cellAt(place)?.focus({ preventScroll: true });
  }

  /** Marks the safe cell, if there was one, and returns the verdict in words. */
  showVerdict(verdict: Verdict): UiText {
    const { tr, grid } = this;
    if (verdict.kind === 'avoidable') {
      this.#mark(verdict.hint);
      this.spotlight.add(placeOf(grid, verdict.hint.cell));
    }
    return () => wordVerdict(tr, verdict, grid);
  }

  showChances(chances: Float64Array | null): void {
    const { tr } = this;
    this.view.board.setChances(chances);
    if (chances?.includes(NaN)) this.notices.say(() => tr('overlayPartial'));
    else if (chances && !this.#isOverlayExplained) {
      this.#isOverlayExplained = true;
      this.notices.sayAssisted(() => tr('overlayOn'));
    }
  }

  showThinking(progress: number | null): void {
    this.#progress.showProgress(() => this.tr('thinking'), progress);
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
