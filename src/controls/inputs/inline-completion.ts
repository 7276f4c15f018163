import type { LineEdit } from './line-edit.js';

/**
 * After a key at the end of the text, adds the rest of `completion` as a selection, which the next
 * key replaces. Deleting completes nothing, or the rest could never be removed.
 */
export function completeInline(edit: LineEdit, input: Partial<InputEvent>, completion = ''): void {
  const typed = edit.text;
  const isAtEnd = input.inputType === 'insertText' && edit.cursorPosition === typed.length;
  if (!isAtEnd || completion.length <= typed.length) return;
  edit.setText(typed + completion.slice(typed.length));
  edit.setSelection(edit.text.length, typed.length - edit.text.length);
}
