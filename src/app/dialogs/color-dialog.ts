import { Control } from '../../controls/control.js';
import { Label } from '../../controls/displays/label.js';
import { LineEdit } from '../../controls/inputs/line-edit.js';
import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { GridLayout } from '../../layouts/grid-layout.js';
import { htmlNode } from '../../widget/dom.js';
import { channelsOf, hexOf } from '../../widget/painting/color.js';
import { pageColor } from '../../widget/painting/css-color.js';
import { textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { colorText } from './color-texts.js';
import { DialogButtonBox } from './dialog-button-box.js';
import { Dialog } from './dialog.js';
import { Swatches } from './swatches.js';

/** Any CSS colour as `#rrggbb`. As in Qt, the dialog leaves out how much shows through. */
function opaqueHex(color: string): string {
  return hexOf(channelsOf(pageColor(color))).slice(0, 7);
}

/** The colour that a user means by `teal`, `#008080` or `008080`, or `null`. */
function typedColor(text: string): string | null {
  const color = [text, `#${text.trim()}`].find((each) => CSS.supports('color', each));
  // Keywords such as `inherit` pass for a colour alone, but not inside another.
  return color && CSS.supports('color', `color-mix(in srgb, ${color}, red)`)
    ? opaqueHex(color)
    : null;
}

/** Shows a colour, and opens the browser's own picker. */
class ColorWell extends Control<HTMLInputElement> {
  static override className = 'ColorWell';
  static override styles = '.sk-color-well > input { height: 2.25em; padding: 0; cursor: pointer }';

  readonly picked = new Signal<string>(this);

  constructor() {
    super(htmlNode('input', { type: 'color' }));
    this.setSizePolicy('Preferred', 'Fixed');
    this.native.oninput = () => this.picked.emit(this.native.value);
  }

  setColor(color: string): void {
    this.native.value = color;
  }
}

/** Three ways to give one colour, which follow each other. */
class ColorChooser extends Dialog {
  static override className = 'ColorChooser';

  readonly #swatches = new Swatches();
  readonly #well = new ColorWell();
  readonly #code = new LineEdit();
  #color = '';

  constructor(initial: string, parent: Widget | null) {
    super(parent);
    const buttons = new DialogButtonBox(['Ok', 'Cancel']);
    const grid = new GridLayout(this);
    grid.setSpacing(10);
    grid.setColumnStretch(1, 1);
    grid.addWidget(this.#swatches, 0, 0, 1, 2);
    for (const [i, field] of [this.#well, this.#code].entries()) {
      const label = new Label(() => colorText(i === 0 ? 'other' : 'code', this));
      label.setBuddy(field);
      grid.addWidget(label, i + 1, 0);
      grid.addWidget(field, i + 1, 1);
    }
    grid.addWidget(buttons, 3, 0, 1, 2);

    connectPrivate(this.#swatches, 'picked', this, (color) => this.#pick(color));
    connectPrivate(this.#well, 'picked', this, (color) => this.#pick(color));
    connectPrivate(this.#code, 'textChanged', this, (text) => this.#follow(typedColor(text)));
    connectPrivate(buttons, 'accepted', this, () => this.#acceptIfValid());
    connectPrivate(buttons, 'rejected', this, () => this.reject());
    this.#pick(initial);
  }

  get color(): string {
    return this.#color;
  }

  #pick(color: string): void {
    this.#code.setText(color);
  }

  #follow(color: string | null): void {
    this.#code.setInvalid(false);
    this.#code.native.setCustomValidity(color ? '' : colorText('noColor', this));
    if (!color) return;
    this.#color = color;
    this.#swatches.setColor(color);
    this.#well.setColor(color);
  }

  #acceptIfValid(): void {
    if (this.#code.native.reportValidity()) this.accept();
    else this.#code.setInvalid(true);
  }
}

/** Qt's `QColorDialog`. */
export const ColorDialog = {
  /** Starts from any CSS colour. Gives `#rrggbb`, or `null` where Qt gives an invalid colour. */
  async getColor(
    initial = 'white',
    parent: Widget | null = null,
    title: UiText = '',
  ): Promise<string | null> {
    const dialog = new ColorChooser(opaqueHex(initial), parent);
    dialog.setWindowTitle(() => textOf(title) || colorText('title', dialog));
    const color = (await dialog.exec()) === 'accepted' ? dialog.color : null;
    dialog.destroy();
    return color;
  },
};
