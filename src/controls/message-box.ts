import { connect } from '../core/connect.js';
import { HBoxLayout, VBoxLayout } from '../layouts/box-layout.js';
import type { UiText } from '../widget/text.js';
import type { Widget } from '../widget/widget.js';
import { Dialog, type DialogResult } from './dialog.js';
import { uniqueId } from './dom.js';
import { Label } from './label.js';
import { PushButton } from './push-button.js';

/** Qt's `QMessageBox`: a text, and buttons that accept or reject. */
export class MessageBox extends Dialog {
  static override className = 'MessageBox';

  readonly #buttons = new HBoxLayout();

  constructor(title: UiText, text: UiText, parent: Widget | null = null) {
    super(parent);
    this.setWindowTitle(title);
    this.setAccessibleRole('alertdialog');
    const label = new Label(text);
    label.id = uniqueId();
    this.focusElement.setAttribute('aria-describedby', label.id);

    const layout = new VBoxLayout(this);
    layout.setSpacing(18);
    layout.addWidget(label);
    layout.addLayout(this.#buttons);
    this.#buttons.addStretch();
  }

  /** Adds a button that closes the box with `result`. One that accepts is the default button. */
  addButton(text: UiText, result: DialogResult): PushButton {
    const button = new PushButton(text);
    button.setDefault(result === 'accepted');
    connect(button, 'clicked', this, result === 'accepted' ? 'accept' : 'reject');
    this.#buttons.addWidget(button);
    return button;
  }

  /** Shows a text until the user dismisses it. */
  static async information(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    ok: UiText = 'OK',
  ): Promise<void> {
    const box = new MessageBox(title, text, parent);
    box.addButton(ok, 'accepted');
    await box.exec();
    box.destroy();
  }

  /** Asks, and returns whether the answer was yes. */
  static async question(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    yes: UiText = 'Yes',
    no: UiText = 'No',
  ): Promise<boolean> {
    const box = new MessageBox(title, text, parent);
    box.addButton(no, 'rejected');
    box.addButton(yes, 'accepted');
    const result = await box.exec();
    box.destroy();
    return result === 'accepted';
  }
}
