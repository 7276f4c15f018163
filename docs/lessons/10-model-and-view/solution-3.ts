import type { Widget } from 'slotkit';
import { table } from './main.js';

// At the end of main.ts:
import { ComboBox, StyledItemDelegate } from 'slotkit';
import type { AbstractTableModel, ModelIndex } from 'slotkit';

class JarsDelegate extends StyledItemDelegate {
  static override className = 'JarsDelegate';

  override createEditor(parent: Widget): ComboBox {
    const editor = new ComboBox(parent);
    for (let jars = 0; jars <= 9; jars++) {
      editor.addItem(jars === 1 ? '1 jar' : `${jars} jars`);
    }
    return editor;
  }

  override setEditorData(
    editor: ComboBox,
    index: ModelIndex,
    model: AbstractTableModel,
  ): void {
    editor.setCurrentIndex(Number(model.data(index, 'Edit')));
  }

  override setModelData(
    editor: ComboBox,
    model: AbstractTableModel,
    index: ModelIndex,
  ): void {
    model.setData(index, editor.currentIndex, 'Edit');
  }
}

table.setItemDelegateForColumn(1, new JarsDelegate(table));
