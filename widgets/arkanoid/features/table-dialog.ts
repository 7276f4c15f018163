import { Label, TableView, type Translator, type Widget } from 'slotkit';
import { GameDialog } from './game-dialog.js';

/** A table of stored entries, or a line that says that there are none. */
export class TableDialog extends GameDialog {
  static override className = 'TableDialog';

  readonly table = new TableView();
  readonly #empty: Label;

  constructor(
    title: 'saves' | 'winners',
    empty: 'noSaves' | 'noWinners',
    translator: Translator,
    parent: Widget,
  ) {
    super(title, translator, parent);
    this.#empty = new Label(() => this.tr(empty));
    this.table.setAccessibleName(() => this.tr(title));
    this.table.setSelectionBehavior('SelectRows');
    this.table.setSelectionMode('SingleSelection');
    this.table.verticalHeader.hide();
    this.column.addWidget(this.#empty);
    this.column.addWidget(this.table);
  }

  /** Call it when the model has other rows. */
  showRows(): void {
    const { model, horizontalHeader } = this.table;
    const hasRows = Boolean(model?.rowCount);
    // Text shares the room that numbers leave, and wraps, so no screen has to scroll sideways.
    for (let column = 0; model && hasRows && column < model.columnCount; column++) {
      const isNumber = typeof model.data({ row: 0, column }, 'Display') === 'number';
      horizontalHeader.setSectionResizeMode(column, isNumber ? 'ResizeToContents' : 'Stretch');
    }
    this.#empty.setVisible(!hasRows);
    this.table.setVisible(hasRows);
  }
}
