import { AbstractTableModel } from './abstract-table-model.js';

/** Qt's `QAbstractListModel`: a model of one column. Override `rowCount` and `data()`. */
export abstract class AbstractListModel extends AbstractTableModel {
  static override className = 'AbstractListModel';

  get columnCount(): number {
    return 1;
  }
}
