// Completion of a signal's or a slot's name, in a string of `connect()`.
import {
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { EditorState } from '@codemirror/state';

/** Up to the closing quote, or else the word that has been begun. */
function nameAt({ doc }: EditorState, start: number): string {
  const [quote, rest] = [
    doc.sliceString(start - 1, start),
    doc.sliceString(start, doc.lineAt(start).to),
  ];
  const end = rest.indexOf(quote);
  return end >= 0 && !rest.slice(0, end).includes(',')
    ? rest.slice(0, end)
    : rest.replace(/[^\w$].*/, '');
}

/** How many letters of `name` a label begins with. One that holds all of it is as good. */
function likeness(label: string, name: string): number {
  const [ours, theirs] = [label.toLowerCase(), name.toLowerCase()];
  let length = theirs.length;
  if (!ours.includes(theirs)) while (!ours.startsWith(theirs.slice(0, length))) length--;
  return length;
}

/** Each choice replaces the whole name. If none begins as it does, all are listed, likest first. */
export function completeName(
  { state, pos }: CompletionContext,
  start: number,
  choices: readonly Completion[],
): CompletionResult {
  const options = choices.map((choice): Completion => ({
    ...choice,
    apply(view, picked) {
      view.dispatch({
        changes: {
          from: start,
          to: start + nameAt(view.state, start).length,
          insert: picked.label,
        },
        selection: { anchor: start + picked.label.length },
        annotations: pickedCompletion.of(picked),
        userEvent: 'input.complete',
      });
    },
  }));
  const beginsOne = (text: string): boolean =>
    options.some(({ label }) => label.toLowerCase().startsWith(text.toLowerCase()));
  const name = nameAt(state, start);
  if ((name ? pos > start : pos === start) && beginsOne(state.sliceDoc(start, pos))) {
    return { from: start, options, validFor: beginsOne };
  }
  const rank = ({ label, boost = 0 }: Completion): number => 10 * likeness(label, name) + boost;
  return {
    from: Math.min(start, pos),
    options: options.sort((a, b) => rank(b) - rank(a)),
    filter: false,
  };
}
