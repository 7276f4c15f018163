import {
  connect,
  Dialog,
  HBoxLayout,
  Label,
  PushButton,
  SpinBox,
  VBoxLayout,
  type Translator,
  type Widget,
} from 'slotkit';
import { MAX_SIDE, type Size } from '../engine/grid.js';
import { dialogStrings } from './dialog-strings.js';

const FIELDS = ['rows', 'cols', 'mines'] as const;

/** Asks for a size. Each field shows its limits, and that of the mines follows the other two. */
export class CustomDialog extends Dialog {
  static override className = 'CustomDialog';

  /** The size that the player chose, or `null` if they cancelled. */
  static async ask(current: Size, translator: Translator, parent: Widget): Promise<Size | null> {
    const dialog = new CustomDialog(current, translator, parent);
    const result = await dialog.exec();
    dialog.destroy();
    return result === 'accepted' ? dialog.size : null;
  }

  readonly #boxes = { rows: new SpinBox(), cols: new SpinBox(), mines: new SpinBox() };
  readonly #start = new PushButton();
  /** Typing "20" passes through a board of 2 rows, which must not cost the player their mines. */
  #wantedMines: number;

  constructor(current: Size, translator: Translator, parent: Widget) {
    super(parent);
    this.#wantedMines = current.mines;
    const tr = translator.use(dialogStrings);
    this.setWindowTitle(() => tr('customTitle'));

    const form = new VBoxLayout();
    form.setSpacing(10);
    for (const field of FIELDS) {
      const box = this.#boxes[field];
      const name = new Label(() => tr(field));
      const range = new Label(() => tr('range', { min: box.minimum, max: box.maximum }));
      name.setBuddy(box);
      range.id = `${box.native.id}-range`;
      box.native.setAttribute('aria-describedby', range.id);
      box.setRange(1, MAX_SIDE);
      box.setValue(current[field]);
      const row = new HBoxLayout();
      row.setSpacing(10);
      for (const widget of [name, box, range]) {
        widget.setSizePolicy('Ignored', 'Preferred');
        row.addWidget(widget, 1);
      }
      form.addLayout(row);
    }

    const cancel = new PushButton(() => tr('cancel'));
    this.#start.setText(() => tr('start'));
    this.#start.setDefault(true);
    const buttons = new HBoxLayout();
    buttons.addStretch();
    buttons.addWidget(cancel);
    buttons.addWidget(this.#start);

    const layout = new VBoxLayout(this);
    layout.setSpacing(14);
    layout.addLayout(form);
    layout.addWidget(new Label(() => tr('limits')));
    layout.addLayout(buttons);

    connect(this.#boxes.rows, 'valueChanged', this, 'updateLimits');
    connect(this.#boxes.cols, 'valueChanged', this, 'updateLimits');
    connect(this.#boxes.mines, 'valueChanged', this, 'rememberMines');
    connect(cancel, 'clicked', this, 'reject');
    connect(this.#start, 'clicked', this, 'accept');
    this.updateLimits();
  }

  get size(): Size {
    const [rows, cols, mines] = FIELDS.map((field) => this.#boxes[field].value);
    return { rows, cols, mines };
  }

  rememberMines(mines: number): void {
    this.#wantedMines = mines;
  }

  updateLimits(): void {
    const { rows, cols } = this.size;
    const { mines } = this.#boxes;
    mines.blockSignals(true);
    mines.setRange(0, rows * cols - 1);
    mines.setValue(this.#wantedMines);
    mines.blockSignals(false);
    this.#start.setEnabled(rows * cols > 1);
    this.retranslate();
  }
}
