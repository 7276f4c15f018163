import { BaseObject } from '../../core/base-object.js';
import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import type { ModelIndex } from '../../core/models/model-index.js';
import type { Alignment } from '../../layouts/layout-item.js';
import { setAttribute } from '../../widget/text.js';

/** Qt's `QStyledItemDelegate`: paints a view's cells. Subclass it for a look of your own. */
export class StyledItemDelegate extends BaseObject {
  static override className = 'StyledItemDelegate';

  displayText(value: unknown): string {
    return value instanceof Date ? value.toLocaleString() : plainText(value);
  }

  /**
   * Fills a cell when it comes into sight, and again when the model changes. By then the element may
   * stand for another item, so set all that you ever set. The view owns its ARIA attributes.
   */
  paint(cell: HTMLElement, index: ModelIndex, model: AbstractTableModel): void {
    const text = this.displayText(model.data(index, 'Display'));
    if (cell.textContent !== text) cell.textContent = text;
    setAttribute(cell, 'title', plainText(model.data(index, 'ToolTip')));
    const alignment = model.data(index, 'TextAlignment') as Alignment | undefined;
    cell.style.textAlign = alignment?.horizontal ?? '';
    cell.style.color = plainText(model.data(index, 'Foreground'));
    cell.style.backgroundColor = plainText(model.data(index, 'Background'));
  }
}

/** Any value of a model as text. No value is no text. */
export function plainText(value: unknown): string {
  const shown: unknown = value ?? '';
  return String(shown);
}
