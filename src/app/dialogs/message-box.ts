import type { PushButton } from '../../controls/buttons/push-button.js';
import { Label } from '../../controls/displays/label.js';
import { connectPrivate } from '../../core/connect-private.js';
import { VBoxLayout } from '../../layouts/box-layout.js';
import { uniqueId } from '../../widget/dom.js';
import type { UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { DialogButtonBox } from './dialog-button-box.js';
import { Dialog, type DialogAnswer, type DialogResult } from './dialog.js';
import {
  isAccepting,
  standardText,
  type ButtonRole,
  type StandardButton,
} from './standard-buttons.js';

/** What closing a box without a click counts as: the first of these roles that it has. */
const ESCAPE_ROLES: readonly ButtonRole[] = ['Reject', 'No'];

/** Qt's `QMessageBox`: a text, and buttons that each close it. */
export class MessageBox extends Dialog {
  static override className = 'MessageBox';

  readonly #label: Label;
  readonly #details = new Label();
  readonly #box = new DialogButtonBox();
  readonly #results = new Map<PushButton, DialogResult>();
  #clicked: PushButton | null = null;

  constructor(title: UiText | Widget | null = '', text: UiText = '', parent: Widget | null = null) {
    super(title instanceof Widget ? title : parent);
    this.setWindowTitle(title instanceof Widget ? '' : (title ?? ''));
    this.setAccessibleRole('alertdialog');
    this.setAccessibleName(() => this.windowTitle || this.#label.text);
    this.#label = new Label(text);
    this.#label.id = uniqueId();
    this.#details.hide();
    this.focusElement.setAttribute('aria-describedby', this.#label.id);

    const layout = new VBoxLayout(this);
    layout.setSpacing(18);
    for (const widget of [this.#label, this.#details, this.#box]) layout.addWidget(widget);
    connectPrivate(this.#box, 'clicked', this, (button) => this.#answer(button));
  }

  setText(text: UiText): void {
    this.#label.setText(text);
  }

  /** A second paragraph, under the text. */
  setInformativeText(text: UiText): void {
    this.#details.setText(text);
    this.#details.setVisible(text !== '');
    this.#details.id ||= uniqueId();
    this.focusElement.setAttribute('aria-describedby', `${this.#label.id} ${this.#details.id}`);
  }

  setStandardButtons(buttons: readonly StandardButton[]): void {
    this.#box.setStandardButtons(buttons);
  }

  /** Buttons that are given a result stand in the order of adding. One that accepts is the default. */
  addButton(button: StandardButton): PushButton;
  addButton(text: UiText, role: ButtonRole | DialogResult): PushButton;
  addButton(text: UiText, role?: ButtonRole | DialogResult): PushButton {
    if (!role) return this.#box.addButton(text as StandardButton);
    if (role !== 'accepted' && role !== 'rejected') return this.#box.addButton(text, role);
    const button = this.#box.addButton(text, 'Action');
    button.setDefault(role === 'accepted');
    this.#results.set(button, role);
    return button;
  }

  button(which: StandardButton): PushButton | null {
    return this.#box.button(which);
  }

  standardButton(button: PushButton | null): StandardButton | null {
    return this.#box.standardButton(button);
  }

  /** The button that has the focus at first, so that Enter presses it. */
  setDefaultButton(button: PushButton | StandardButton): void {
    const chosen = typeof button === 'string' ? this.#box.button(button) : button;
    for (const one of this.#box.buttons) one.setDefault(one === chosen);
  }

  /** After Escape it is the button that rejects, or the only one, or else `null`. */
  get clickedButton(): PushButton | null {
    const { buttons } = this.#box;
    const escapes = ESCAPE_ROLES.flatMap((role) =>
      buttons.filter((button) => this.#box.buttonRole(button) === role),
    );
    return this.#clicked ?? escapes.at(0) ?? (buttons.length === 1 ? buttons[0] : null);
  }

  /** As in Qt, a box that has no button gets OK. */
  override exec(): Promise<DialogAnswer> {
    if (this.#box.buttons.length === 0) this.#box.addButton('Ok');
    this.#clicked = null;
    return super.exec();
  }

  #answer(button: PushButton): void {
    const role = this.#box.buttonRole(button);
    this.#clicked = button;
    this.done(this.#results.get(button) ?? (isAccepting(role) ? 'accepted' : 'rejected'));
  }

  /** Shows a text until the user dismisses it. */
  static information(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    ok?: UiText,
  ): Promise<void>;
  static information<Button extends StandardButton>(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    buttons: readonly Button[],
    defaultButton?: NoInfer<Button>,
  ): Promise<Button | 'Cancel'>;
  static async information(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    ok?: UiText | readonly StandardButton[],
    defaultButton?: StandardButton,
  ): Promise<unknown> {
    if (typeof ok === 'object') return MessageBox.warning(parent, title, text, ok, defaultButton);
    const box = new MessageBox(title, text, parent);
    box.addButton(ok ?? (() => standardText('Ok', box)), 'accepted');
    await box.exec();
    box.destroy();
    return undefined;
  }

  /** Asks, and returns whether the answer was yes. Enter answers yes, unless the default is `No`. */
  static question(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    yes?: UiText,
    no?: UiText,
    defaultButton?: 'Yes' | 'No',
  ): Promise<boolean>;
  /** Asks with standard buttons, as `warning()` does. */
  static question<Button extends StandardButton>(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    buttons: readonly Button[],
    defaultButton?: NoInfer<Button>,
  ): Promise<Button | 'Cancel'>;
  static async question(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    yes?: UiText | readonly StandardButton[],
    no?: UiText,
    defaultButton: 'Yes' | 'No' = 'Yes',
  ): Promise<unknown> {
    if (typeof yes === 'object') {
      return MessageBox.warning(parent, title, text, yes, no as StandardButton | undefined);
    }
    const box = new MessageBox(title, text, parent);
    const buttons = {
      No: box.addButton(no ?? (() => standardText('No', box)), 'rejected'),
      Yes: box.addButton(yes ?? (() => standardText('Yes', box)), 'accepted'),
    };
    box.setDefaultButton(buttons[defaultButton]);
    const result = await box.exec();
    box.destroy();
    return result === 'accepted';
  }

  /**
   * Gives the name of the button that was clicked. Escape counts as the button that rejects, or as
   * the only one, and is otherwise `Cancel`. So is a box that closes because its window has gone.
   */
  static async warning<Button extends StandardButton = 'Ok'>(
    parent: Widget | null,
    title: UiText,
    text: UiText,
    buttons: readonly Button[] = [],
    defaultButton?: NoInfer<Button>,
  ): Promise<Button | 'Cancel'> {
    const box = new MessageBox(title, text, parent);
    box.setStandardButtons(buttons.length === 0 ? ['Ok'] : buttons);
    if (defaultButton) box.setDefaultButton(defaultButton);
    await box.exec();
    const answer = box.wasAbandoned ? null : box.standardButton(box.clickedButton);
    box.destroy();
    return (answer as Button | null) ?? 'Cancel';
  }

  /** The same as `warning()`: a box has no icon to tell them apart. */
  static critical<Button extends StandardButton = 'Ok'>(
    ...parts: Parameters<typeof MessageBox.warning<Button>>
  ): Promise<Button | 'Cancel'> {
    return MessageBox.warning(...parts);
  }

  static about(parent: Widget | null, title: UiText, text: UiText): Promise<void> {
    return MessageBox.information(parent, title, text);
  }
}
