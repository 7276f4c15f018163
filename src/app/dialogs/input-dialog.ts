import { Label } from '../../controls/displays/label.js';
import { ComboBox } from '../../controls/inputs/combo-box.js';
import { DoubleSpinBox } from '../../controls/inputs/double-spin-box.js';
import { LineEdit, type EchoMode } from '../../controls/inputs/line-edit.js';
import { SpinBox } from '../../controls/inputs/spin-box.js';
import { connectPrivate } from '../../core/connect-private.js';
import { VBoxLayout } from '../../layouts/box-layout.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { DialogButtonBox } from './dialog-button-box.js';
import { Dialog } from './dialog.js';

type Field = LineEdit | SpinBox | DoubleSpinBox | ComboBox;

/** Qt's limit for a number that was given none. */
const LARGEST = 2 ** 31 - 1;

async function ask<Value>(
  [parent, title, text]: [Widget | null, UiText, UiText],
  field: Field,
  read: () => Value,
): Promise<Value | null> {
  const dialog = new Dialog(parent);
  const label = new Label(text);
  const buttons = new DialogButtonBox(['Ok', 'Cancel']);
  dialog.setWindowTitle(title);
  label.setBuddy(field);
  const layout = new VBoxLayout(dialog);
  layout.addWidget(label);
  layout.addWidget(field);
  layout.addSpacing(12);
  layout.addWidget(buttons);
  // As in Qt, OK waits for a number in range. Queued, so the Enter that corrects one does not accept.
  if (field instanceof SpinBox || field instanceof DoubleSpinBox) {
    const allowOk = (): void => buttons.button('Ok')?.setEnabled(field.hasAcceptableInput);
    connectPrivate(field, 'textChanged', dialog, allowOk, { type: 'queued' });
  }
  connectPrivate(buttons, 'accepted', dialog, 'accept');
  connectPrivate(buttons, 'rejected', dialog, 'reject');

  const value = (await dialog.exec()) ? read() : null;
  dialog.destroy();
  return value;
}

/** Qt's `QInputDialog`: asks for one value. Where Qt sets `ok` to false, the answer is `null`. */
export const InputDialog = {
  getText(
    parent: Widget | null,
    title: UiText,
    label: UiText,
    echo: EchoMode = 'Normal',
    text = '',
  ): Promise<string | null> {
    const field = new LineEdit(text);
    field.setEchoMode(echo);
    return ask([parent, title, label], field, () => field.text);
  },

  getInt(
    parent: Widget | null,
    title: UiText,
    label: UiText,
    value = 0,
    min = -LARGEST,
    max = LARGEST,
    step = 1,
  ): Promise<number | null> {
    const field = new SpinBox();
    field.setRange(min, max);
    field.setSingleStep(step);
    field.setValue(value);
    return ask([parent, title, label], field, () => field.value);
  },

  getDouble(
    parent: Widget | null,
    title: UiText,
    label: UiText,
    value = 0,
    min = -LARGEST,
    max = LARGEST,
    decimals = 1,
  ): Promise<number | null> {
    const field = new DoubleSpinBox();
    field.setDecimals(decimals);
    field.setRange(min, max);
    field.setValue(value);
    return ask([parent, title, label], field, () => field.value);
  },

  /** The user picks one of `items`, or with `editable` may type another text. */
  getItem(
    parent: Widget | null,
    title: UiText,
    label: UiText,
    items: readonly string[],
    current = 0,
    editable = false,
  ): Promise<string | null> {
    const field = new ComboBox();
    for (const item of items) field.addItem(item);
    field.setCurrentIndex(current);
    field.setEditable(editable);
    const read = (): string | null => (editable ? field.currentText : (field.currentData ?? null));
    return ask([parent, title, label], field, read);
  },
};
