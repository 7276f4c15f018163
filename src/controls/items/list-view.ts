import type { ModelIndex } from '../../core/models/model-index.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import { cellAfterKey } from '../../widget/grid-keys.js';
import { setAttribute } from '../../widget/text.js';
import { AbstractItemView } from './abstract-item-view.js';
import { ariaCheckedOf } from './check-state.js';

/** Qt's `QListView`: the first column of a model, as an ARIA list box. */
export class ListView extends AbstractItemView {
  static override className = 'ListView';

  /** @internal */
  protected get shownColumns(): number {
    return 1;
  }

  /** @internal */
  protected get headerRows(): number {
    return 0;
  }

  /** @internal */
  protected moveCursor(event: WidgetKeyEvent, from: ModelIndex): ModelIndex | null {
    const grid = { rowCount: this.model?.rowCount ?? 0, columnCount: 1 };
    const index = cellAfterKey(event, from, grid, { pageRows: this.rowsInPage });
    if (!index || /Left|Right/.test(event.key)) return null;
    if (event.key === 'Home') index.row = 0;
    if (event.key === 'End') index.row = grid.rowCount - 1;
    return index;
  }

  /** @internal */
  protected paintRow(element: HTMLElement, row: number, [cell]: HTMLElement[]): void {
    // An option may not hold a field, so the list is a grid of one column while it is edited.
    const isGrid = this.isEditing;
    setAttribute(element, 'role', isGrid ? 'row' : '');
    setAttribute(cell, 'role', isGrid ? 'gridcell' : 'option');
    const checked = this.model && !isGrid ? ariaCheckedOf(this.model, { row, column: 0 }) : '';
    setAttribute(cell, 'aria-checked', checked);
    setAttribute(cell, 'aria-posinset', isGrid ? '' : String(row + 1));
    setAttribute(cell, 'aria-setsize', isGrid ? '' : String(this.model?.rowCount));
  }

  /** @internal */
  protected paintFrame(): void {
    setAttribute(this, 'role', this.isEditing ? 'grid' : 'listbox');
  }
}
