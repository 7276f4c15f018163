import { GridLayout } from '../../layouts/grid-layout.js';
import { Layout } from '../../layouts/layout.js';
import type { Styles } from '../../widget/inline-styles.js';
import type { UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { checkKeyword } from '../arguments.js';
import { Label } from '../displays/label.js';

/** Qt's `QFormLayout::ItemRole`. */
export type FormRole = 'Label' | 'Field' | 'Spanning';

type Field = Widget | Layout;

/** Qt's `QFormLayout`: labels beside their fields, in rows that keep to the top. */
export class FormLayout extends GridLayout {
  static override className = 'FormLayout';

  readonly #rows: Partial<Record<FormRole, Field>>[] = [];

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setColumnStretch(1, 1);
  }

  get rowCount(): number {
    return this.#rows.length;
  }

  /** A text becomes a `Label`, with mnemonics, whose buddy is the field. A field alone spans the row. */
  addRow(label: UiText | Widget | null, field: Field): void;
  addRow(field: Field): void;
  addRow(label: UiText | Field | null, field?: Field): void {
    const row = this.rowCount;
    checkField(field ?? label);
    if (field && label) this.#set(row, 'Label', labelFor(label as UiText | Widget, field));
    this.#set(row, field ? 'Field' : 'Spanning', field ?? (label as Field));
  }

  setWidget(row: number, role: FormRole, widget: Widget): void {
    this.#set(row, role, widget);
  }

  setLayout(row: number, role: FormRole, layout: Layout): void {
    this.#set(row, role, layout);
  }

  labelForField(field: Field): Widget | null {
    const label = this.#rows.find((row) => row.Field === field)?.Label;
    return label instanceof Widget ? label : null;
  }

  /** Shows or hides the widgets of the row with this number, or with this field. */
  setRowVisible(row: number | Field, visible: boolean): void {
    const found = this.#rows.find(
      (cells, i) => i === row || Object.values(cells).includes(row as Field),
    );
    for (const cell of Object.values(found ?? {})) {
      const widgets = cell instanceof Widget ? [cell] : widgetsIn(cell);
      for (const widget of widgets) widget.setVisible(visible);
    }
  }

  /** @internal */
  protected override placeItems(): Styles {
    const styles: Styles = { ...super.placeItems(), placeContent: 'start' };
    if (this.entries.some(({ item }) => item.extent('height').expands)) return styles;
    // Unlike a grid, a form gives spare height only to the fields that ask for it.
    return { ...styles, gridTemplateRows: styles.gridTemplateRows.replace(/\d+fr/g, 'auto') };
  }

  #set(row: number, role: FormRole, field: Field): void {
    checkKeyword(role, 'role in a form', ['Label', 'Field', 'Spanning']);
    checkField(field);
    const [column, span] = [role === 'Field' ? 1 : 0, role === 'Spanning' ? 2 : 1];
    if (field instanceof Layout) this.addLayout(field, row, column, 1, span);
    else this.addWidget(field, row, column, 1, span, role === 'Label' ? { vertical: 'start' } : {});
    // Beside a tall field, a label stays level with the first line.
    if (role === 'Label' && field instanceof Label) field.toggleAttribute('data-in-form', true);
    while (this.rowCount <= row) this.#rows.push({});
    this.#rows[row][role] = field;
  }
}

function checkField(field: unknown): void {
  if (field instanceof Widget || field instanceof Layout) return;
  throw new TypeError("A form's field is a widget or a layout: write addRow('Name:', field).");
}

function labelFor(text: UiText | Widget, field: Field): Widget {
  if (text instanceof Widget) return text;
  const label = new Label(text);
  if (field instanceof Widget) label.setBuddy(field);
  return label;
}

const widgetsIn = (layout: Layout): Widget[] =>
  layout.parentWidget?.childWidgets.filter((widget) => layout.contains(widget)) ?? [];
