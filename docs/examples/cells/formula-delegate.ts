import {
  connect,
  LineEdit,
  Signal,
  StyledItemDelegate,
  type Widget,
} from 'slotkit';

/** Edits a cell as any view does, and tells when Enter ends the edit. */
export class FormulaDelegate extends StyledItemDelegate {
  readonly entered = new Signal(this);

  override createEditor(parent: Widget): Widget {
    const editor = new LineEdit(parent);
    connect(editor, 'returnPressed', this, 'entered');
    return editor;
  }
}
