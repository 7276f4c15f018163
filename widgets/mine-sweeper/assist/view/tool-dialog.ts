import { connect, Dialog, HBoxLayout, PushButton, VBoxLayout, Widget } from 'slotkit';
import type { Layout, UiText } from 'slotkit';
import styles from './tool-dialog.css?inline';
import type { ToolTr } from './tool-strings.js';

/** A dialog of rows with a Close button, used once: like Qt's `WA_DeleteOnClose`. */
export class ToolDialog extends Dialog {
  static override className = 'ToolDialog';
  static override styles = styles;

  constructor(
    protected readonly tr: ToolTr,
    title: UiText,
    parent: Widget,
  ) {
    super(parent);
    this.setWindowTitle(title);
    connect(this, 'finished', this, 'deleteLater');
  }

  /** `footer` goes into the last row, beside the Close button. */
  setRows(rows: (Widget | Layout)[], footer: Widget[] = []): void {
    const close = new PushButton(() => this.tr('close'));
    connect(close, 'clicked', this, 'accept');
    const lastRow = new HBoxLayout();
    for (const widget of footer) lastRow.addWidget(widget);
    lastRow.addStretch();
    lastRow.addWidget(close);

    const layout = new VBoxLayout(this);
    layout.setSpacing(12);
    for (const row of [...rows, lastRow]) {
      if (row instanceof Widget) layout.addWidget(row);
      else layout.addLayout(row);
    }
  }
}
