import { connect, FormLayout, LineEdit, Signal, SpinBox, Widget } from 'slotkit';
import { MAX_GRID_SIDE } from '../../../engine/levels/level.js';
import { sizeOf, type Draft, type GridSize, type Names } from '../model/draft.js';
import type { EditorTr } from './strings.js';

const LONGEST_NAME = 80;

/** The grid's size and the level's two names. */
export class LevelForm extends Widget {
  static override className = 'LevelForm';

  readonly resized = new Signal<GridSize>(this);
  readonly renamed = new Signal<Partial<Names>>(this);
  /** A size that is not allowed was typed, and the nearest allowed one is taken. */
  readonly sizeCorrected = new Signal(this);
  readonly #sides = { cols: new SpinBox(), rows: new SpinBox() };
  readonly #names = { nameEn: new LineEdit(), nameRu: new LineEdit() };

  constructor(tr: EditorTr) {
    super();
    const layout = new FormLayout(this);
    for (const key of ['cols', 'rows'] as const) {
      const box = this.#sides[key];
      box.setRange(1, MAX_GRID_SIDE);
      box.setCorrectionMode('KeepText');
      layout.addRow(() => tr(key), box);
      connect(box, 'valueChanged', this, 'reportSize');
      connect(box, 'editingFinished', this, () => this.#correct(box));
    }
    for (const key of ['nameEn', 'nameRu'] as const) {
      this.#names[key].setMaxLength(LONGEST_NAME);
      this.#names[key].setMinimumWidth(90);
      layout.addRow(() => tr(key), this.#names[key]);
      connect(this.#names[key], 'textEdited', this, (name) => this.renamed.emit({ [key]: name }));
    }
    this.#names.nameEn.lang = 'en';
    this.#names.nameRu.lang = 'ru';
  }

  reportSize(): void {
    this.resized.emit({ rows: this.#sides.rows.value, cols: this.#sides.cols.value });
  }

  /** Emits nothing, because showing an undone draft must not count as a new edit. */
  setDraft(draft: Draft): void {
    const { rows, cols } = sizeOf(draft);
    const wasBlocked = this.blockSignals(true);
    if (rows !== this.#sides.rows.value) this.#sides.rows.setValue(rows);
    if (cols !== this.#sides.cols.value) this.#sides.cols.setValue(cols);
    this.#names.nameEn.setText(draft.nameEn);
    this.#names.nameRu.setText(draft.nameRu);
    this.blockSignals(wasBlocked);
  }

  #correct(box: SpinBox): void {
    if (box.hasAcceptableInput) return;
    box.setValue(Number(box.native.value));
    this.sizeCorrected.emit();
  }
}
