import { connect, GridLayout, LineEdit, Signal, SpinBox, Widget, type Control } from 'slotkit';
import { MAX_GRID_SIDE } from '../../engine/levels/level.js';
import { textLabel } from '../../view/text-label.js';
import { sizeOf, type Draft, type GridSize, type Names } from '../model/draft.js';
import type { EditorTr } from './strings.js';

const LONGEST_NAME = 80;

/** The grid's size and the level's two names. */
export class LevelForm extends Widget {
  static override className = 'LevelForm';

  readonly resized = new Signal<GridSize>(this);
  readonly renamed = new Signal<Partial<Names>>(this);
  readonly #cols = new SpinBox();
  readonly #rows = new SpinBox();
  readonly #nameEn = new LineEdit();
  readonly #nameRu = new LineEdit();

  constructor(tr: EditorTr) {
    super();
    const grid = new GridLayout(this);
    grid.setSpacing(4);
    grid.setColumnStretch(0, 1);
    grid.setColumnStretch(1, 1);
    const add = (
      text: () => string,
      control: Control,
      row: number,
      col: number,
      span: number,
    ): void => {
      const label = textLabel('caption', text);
      label.setBuddy(control);
      control.setMinimumWidth(0);
      grid.addWidget(label, 2 * row, col, 1, span);
      grid.addWidget(control, 2 * row + 1, col, 1, span);
    };
    add(() => tr('cols'), this.#cols, 0, 0, 1);
    add(() => tr('rows'), this.#rows, 0, 1, 1);
    add(() => tr('nameEn'), this.#nameEn, 1, 0, 2);
    add(() => tr('nameRu'), this.#nameRu, 2, 0, 2);

    for (const side of [this.#cols, this.#rows]) {
      side.setRange(1, MAX_GRID_SIDE);
      connect(side, 'valueChanged', this, 'reportSize');
    }
    Object.assign(this.#nameEn.native, { lang: 'en', maxLength: LONGEST_NAME });
    Object.assign(this.#nameRu.native, { lang: 'ru', maxLength: LONGEST_NAME });
    connect(this.#nameEn, 'textChanged', this, 'reportNameEn');
    connect(this.#nameRu, 'textChanged', this, 'reportNameRu');
  }

  reportSize(): void {
    this.resized.emit({ rows: this.#rows.value, cols: this.#cols.value });
  }

  reportNameEn(nameEn: string): void {
    this.renamed.emit({ nameEn });
  }

  reportNameRu(nameRu: string): void {
    this.renamed.emit({ nameRu });
  }

  /** Emits nothing, because showing an undone draft must not count as a new edit. */
  setDraft(draft: Draft): void {
    const { rows, cols } = sizeOf(draft);
    const wasBlocked = this.blockSignals(true);
    if (rows !== this.#rows.value) this.#rows.setValue(rows);
    if (cols !== this.#cols.value) this.#cols.setValue(cols);
    this.#nameEn.setText(draft.nameEn);
    this.#nameRu.setText(draft.nameRu);
    this.blockSignals(wasBlocked);
  }
}
