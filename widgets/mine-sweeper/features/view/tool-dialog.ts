import { connect, Dialog, DialogButtonBox, Label, VBoxLayout, Widget } from 'slotkit';
import type { Layout, UiText } from 'slotkit';
import type { FeatureTr } from './strings.js';

/** A dialog of rows, a line for messages, and buttons. */
export class ToolDialog extends Dialog {
  static override className = 'ToolDialog';

  readonly buttons = new DialogButtonBox();
  readonly #message = new Label();

  constructor(
    protected readonly tr: FeatureTr,
    title: UiText,
  ) {
    super();
    this.setWindowTitle(title);
    this.#message.setAccessibleRole('status');
    this.#message.classList.add('dialog-message');
    connect(this.buttons, 'rejected', this, 'reject');
  }

  say(text: UiText, isProblem = false): void {
    this.#message.setText(text);
    this.#message.toggleAttribute('data-problem', isProblem);
  }

  protected setRows(rows: (Widget | Layout)[], closeText: 'close' | 'cancel' = 'close'): void {
    const layout = new VBoxLayout(this);
    layout.setSpacing(10);
    this.buttons.addButton(() => this.tr(closeText), 'Reject');
    for (const row of [...rows, this.#message, this.buttons]) {
      if (row instanceof Widget) layout.addWidget(row);
      else layout.addLayout(row);
    }
  }
}
