import { clipboard, connect, Dialog, DialogButtonBox, FileDialog } from 'slotkit';
import { HBoxLayout, Label, PlainTextEdit, VBoxLayout, type Widget } from 'slotkit';
import type { InspectorTr } from './strings.js';

/** Shows the exported diagram, to copy or to save. */
export class MermaidDialog extends Dialog {
  static override className = 'InspectorMermaidDialog';

  readonly #source = new PlainTextEdit();
  readonly #outcome = new Label();
  readonly #tr: InspectorTr;

  constructor(tr: InspectorTr, parent: Widget) {
    super(parent);
    this.#tr = tr;
    this.setWindowTitle(() => tr('mermaid'));
    this.#source.setAccessibleName(() => tr('mermaid'));
    this.#source.setReadOnly(true);
    this.#source.setLineWrapMode('NoWrap');
    this.#outcome.setAccessibleRole('status');

    const buttons = new DialogButtonBox(['Close']);
    for (const name of ['copy', 'save'] as const) {
      const button = buttons.addButton(() => tr(name), 'Action');
      connect(button, 'clicked', this, name);
    }
    connect(buttons, 'rejected', this, 'reject');

    const row = new HBoxLayout();
    row.addWidget(this.#outcome);
    row.addWidget(buttons, 1);
    const column = new VBoxLayout(this);
    column.setSpacing(10);
    column.addWidget(this.#source, 1);
    column.addLayout(row);
  }

  showText(text: string): void {
    this.#source.setPlainText(text);
    this.#outcome.setText('');
    void this.exec();
  }

  async copy(): Promise<void> {
    const isCopied = await clipboard.setText(this.#source.plainText, this);
    this.#outcome.setText(isCopied ? () => this.#tr('copied') : '');
  }

  save(): void {
    FileDialog.saveFileContent(this.#source.plainText, 'wiring.mmd');
  }
}
