import { connect, GridLayout, Label, SpinBox } from 'slotkit';
import { MAX_SIDE, type Size } from '../../../engine/grid.js';
import type { FeatureTr } from '../../view/strings.js';
import { ToolDialog } from '../../view/tool-dialog.js';

const FIELDS = ['rows', 'cols', 'mines'] as const;

/** Asks for a size. It corrects nothing: it stays open, and names what is allowed. */
export class CustomDialog extends ToolDialog {
  static override className = 'CustomDialog';

  readonly #boxes = { rows: new SpinBox(), cols: new SpinBox(), mines: new SpinBox() };

  constructor(tr: FeatureTr, current: Size, isGameAtStake: boolean) {
    super(tr, () => tr('customTitle'));
    const form = new GridLayout();
    FIELDS.forEach((field, row) => {
      const box = this.#boxes[field];
      const name = new Label(() => tr(field));
      const range = new Label(() => tr('range', this.#rangeOf(field)));
      name.setBuddy(box);
      range.id = `${box.native.id}-range`;
      box.native.setAttribute('aria-describedby', range.id);
      box.setRange(field === 'mines' ? 0 : 1, field === 'mines' ? MAX_SIDE ** 2 : MAX_SIDE);
      box.setValue(current[field]);
      box.setCorrectionMode('KeepText');
      [name, box, range].forEach((widget, col) => form.addWidget(widget, row, col));
      connect(box, 'valueChanged', this, 'retranslate');
    });
    this.buttons.addButton(() => tr('start'), 'Accept').setDefault(true);
    this.setRows(isGameAtStake ? [form, new Label(() => tr('giveUp'))] : [form], 'cancel');
    connect(this.buttons, 'accepted', this, 'acceptIfValid');
  }

  get boardSize(): Size {
    const [rows, cols, mines] = FIELDS.map((field) => this.#boxes[field].value);
    return { rows, cols, mines };
  }

  acceptIfValid(): void {
    const { tr, boardSize: size } = this;
    const field = FIELDS.find(
      (name) => !this.#boxes[name].hasAcceptableInput || size[name] > this.#rangeOf(name).max,
    );
    if (field !== 'rows' && field !== 'cols' && size.rows * size.cols < 2) {
      this.say(() => tr('limits'), true);
    } else if (field) {
      this.say(() => tr('outOfRange', { name: tr(field), ...this.#rangeOf(field) }), true);
      this.#boxes[field].focus();
    } else this.accept();
  }

  /** The box of mines does not get this maximum, or each digit of a side would lower its value. */
  #rangeOf(field: keyof Size): { min: number; max: number } {
    const { rows, cols } = this.boardSize;
    return field === 'mines' ? { min: 0, max: rows * cols - 1 } : { min: 1, max: MAX_SIDE };
  }
}
