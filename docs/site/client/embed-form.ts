import { CheckBox, ComboBox, connect, GridLayout, Label, LineEdit } from 'slotkit';
import { Signal, Widget, type Control } from 'slotkit';
import type { Choices } from './embed-address.js';
import { GAMES, type Attributes, type Game, type Option } from './embed-options.js';

/** Gives an attribute's value, or `null` while it is at its default. */
type Reader = () => string | null;

/** The embed builder's form: a choice of game, and a control for each of that game's options. */
export class EmbedForm extends Widget {
  static override className = 'EmbedForm';

  readonly changed = new Signal(this);
  readonly #grid = new GridLayout(this);
  readonly #games = new ComboBox<Game>();
  readonly #readers = new Map<string, Reader>();
  readonly #gameRow: Widget[];

  constructor() {
    super();
    this.#grid.setSpacing(8);
    this.#grid.setColumnStretch(1, 1);
    for (const game of GAMES) this.#games.addItem(game.title, game);
    this.#addRow(0, 'Game', this.#games);
    this.#gameRow = this.childWidgets;
    connect(this.#games, 'activated', this, 'showOptions');
    this.showOptions(this.game);
  }

  get game(): Game {
    return GAMES[this.#games.currentIndex];
  }

  /** The attributes that differ from their defaults. A flag's value is empty. */
  get chosen(): Attributes {
    return [...this.#readers].flatMap(([name, read]) => {
      const value = read();
      return value === null ? [] : [[name, value] as const];
    });
  }

  setChoices({ game, attributes }: Choices): void {
    this.#games.setCurrentData(game);
    this.showOptions(game, attributes);
  }

  showOptions({ options }: Game, attributes: Attributes = []): void {
    const values = new Map(attributes);
    for (const child of this.childWidgets) if (!this.#gameRow.includes(child)) child.destroy();
    this.#readers.clear();
    options.forEach((option, i) => {
      this.#readers.set(
        option.attribute,
        this.#addOption(i + 1, option, values.get(option.attribute)),
      );
    });
    // On Back the browser would fill them in from its own memory, with no signal.
    for (const field of this.querySelectorAll('input, select'))
      field.setAttribute('autocomplete', 'off');
    this.changed.emit();
  }

  #addOption(row: number, option: Option, value?: string): Reader {
    if (option.kind === 'flag') {
      const box = new CheckBox(option.label);
      box.setChecked(value !== undefined);
      this.#grid.addWidget(box, row, 0, 1, 2);
      connect(box, 'toggled', this, 'changed');
      return () => (box.isChecked ? '' : null);
    }
    if (option.kind === 'choice') {
      const list = new ComboBox();
      for (const [choice, caption] of option.choices) list.addItem(caption, choice);
      if (value !== undefined) list.setCurrentData(value);
      this.#addRow(row, option.label, list);
      connect(list, 'activated', this, 'changed');
      return () => (list.currentIndex > 0 ? option.choices[list.currentIndex][0] : null);
    }
    const edit = new LineEdit(value ?? '');
    edit.setPlaceholderText(option.placeholder);
    if (option.isNumber) edit.native.inputMode = 'numeric';
    this.#addRow(row, option.label, edit);
    connect(edit, 'textChanged', this, 'changed');
    return () => edit.text.trim() || null;
  }

  #addRow(row: number, caption: string, control: Control): void {
    const label = new Label(caption);
    label.setBuddy(control);
    control.setMinimumWidth(100);
    this.#grid.addWidget(label, row, 0);
    this.#grid.addWidget(control, row, 1);
  }
}
