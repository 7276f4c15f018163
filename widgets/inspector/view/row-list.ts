import { connect, htmlNode, ListView, Signal, StyledItemDelegate } from 'slotkit';
import type { AbstractTableModel, ModelIndex } from 'slotkit';
import type { KeyedRow, RowModel } from '../model/row-model.js';

/** Deeper rows are indented no further, or they would leave no room for their text. */
const MAX_INDENT = 6;

class RowDelegate<Row> extends StyledItemDelegate {
  constructor(
    private readonly paintRow: (cell: HTMLElement, row: Row) => void,
    parent: ListView,
  ) {
    super(parent);
  }

  override paint(cell: HTMLElement, index: ModelIndex, model: AbstractTableModel): void {
    this.paintRow(cell, model.data(index, 'User') as Row);
  }
}

/** A list view of indented rows, which stands in for the tree view that the toolkit lacks. */
export abstract class RowList<Row extends KeyedRow & { readonly depth: number }> extends ListView {
  static override className = 'InspectorRowList';

  /** The user has moved to this row. */
  readonly rowChosen = new Signal<Row>(this);
  #key: unknown;

  constructor(protected readonly rowModel: RowModel<Row>) {
    super();
    this.setSizePolicy('Ignored', 'Ignored');
    this.setModel(rowModel);
    this.setItemDelegate(new RowDelegate<Row>((cell, row) => this.#paint(cell, row), this));
    connect(this.selectionModel, 'selectionChanged', this, () => {
      const row = this.selectionModel.hasSelection && rowModel.rows[this.currentIndex.row];
      if (row && row.key !== this.#key && !rowModel.isChanging) this.rowChosen.emit(row);
    });
  }

  /** What a row shows. */
  protected abstract contentOf(row: Row): HTMLElement;

  protected get selectedRow(): Row | undefined {
    return this.rowModel.rows.find(({ key }) => key === this.#key);
  }

  /** Selects the row with this key, or none, and does not emit `rowChosen`. */
  protected selectKey(key: unknown): void {
    this.#key = key;
    const index = this.rowModel.index(this.rowModel.rowOf(key));
    if (index.row < 0) this.clearSelection();
    else if (!this.selectionModel.isSelected(index)) this.setCurrentIndex(index);
  }

  #paint(cell: HTMLElement, row: Row): void {
    const content = this.contentOf(row);
    content.style.setProperty('--depth', String(Math.min(row.depth, MAX_INDENT)));
    // Replacing the node under a pressed pointer would lose the click.
    if (!content.isEqualNode(cell.firstChild)) cell.replaceChildren(content);
  }
}

export const span = (name: string, ...children: (Node | string)[]): HTMLElement =>
  htmlNode('span', { class: name }, ...children);
