import type { Widget } from '../../widget/widget.js';
import { LineEdit } from '../inputs/line-edit.js';
import { PlainTextEdit } from '../inputs/plain-text-edit.js';
import { Validator, type ValidatorState } from '../inputs/validators.js';
import { adviceFor, plainText, textOfValue, valueOfText } from './value-text.js';

/** For a text of several lines. Enter ends the edit, as in any cell, and Shift+Enter starts a line. */
export class LinesEditor extends PlainTextEdit {
  static override className = 'LinesEditor';
}

/** Accepts the texts that give a value of the cell's type. */
export class TypeValidator extends Validator {
  static override className = 'TypeValidator';

  constructor(
    private readonly value: unknown,
    private readonly field: LineEdit,
  ) {
    super(field);
  }

  get advice(): string {
    return adviceFor(this.value, this.field);
  }

  validate(input: string): ValidatorState {
    // A value such as `NaN` cannot be typed, but it can be left alone.
    if (input === textOfValue(this.value, this.field)) return 'Acceptable';
    return valueOfText(input, this.value, this.field) === undefined ? 'Intermediate' : 'Acceptable';
  }
}

/** Qt's `QItemEditorFactory`: the editor that suits a value. */
export function editorFor(value: unknown, parent: Widget): Widget {
  if (/[\r\n]/.test(plainText(value))) {
    const editor = new LinesEditor(parent);
    editor.setLineWrapMode('NoWrap');
    return editor;
  }
  const editor = new LineEdit(parent);
  editor.native.enterKeyHint = 'done';
  if (valueOfText('', value, editor) === undefined) {
    editor.setValidator(new TypeValidator(value, editor));
  }
  return editor;
}

/** The getter and setter of what a control edits, which Qt calls its user property. */
const USER_PROPERTIES = [
  ['plainText', 'setPlainText'],
  ['currentText', 'setCurrentText'],
  ['dateTime', 'setDateTime'],
  ['value', 'setValue'],
  ['isChecked', 'setChecked'],
  // A line edit's number is read as it was typed.
  ['displayText', 'setText'],
  ['text', 'setText'],
] as const;

function userPropertyOf(editor: Widget, method: string): (typeof USER_PROPERTIES)[number] {
  const names = USER_PROPERTIES.find((pair) => pair.every((name) => name in editor));
  if (names) return names;
  throw new TypeError(
    `The delegate cannot tell what its ${editor.localName} edits. Override ${method}().`,
  );
}

export function readEditor(editor: Widget): unknown {
  return Reflect.get(editor, userPropertyOf(editor, 'setModelData')[0]);
}

export function writeEditor(editor: Widget, value: unknown): void {
  const [getter, setter] = userPropertyOf(editor, 'setEditorData');
  const held: unknown = Reflect.get(editor, getter);
  const set = (Reflect.get(editor, setter) as (value: unknown) => void).bind(editor);
  if (typeof held === 'string') set(textOfValue(value, editor));
  else if (typeof held === 'number') set(Number(value ?? 0));
  else if (typeof held === 'boolean') set(Boolean(value));
  else if (value !== undefined && value !== null) set(value);
}
