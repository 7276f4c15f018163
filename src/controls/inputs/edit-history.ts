/** At `start`, the text `removed` gave way to `inserted`. */
interface Change {
  readonly start: number;
  readonly removed: string;
  readonly inserted: string;
}

/** In a run of equal letters a change could lie anywhere, so `cursor` says where it ends. */
function changeBetween(before: string, after: string, cursor: number): Change {
  const shortest = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  const extendTail = (most: number): void => {
    while (tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  };
  extendTail(Math.min(shortest, after.length - cursor));
  while (start < shortest - tail && before[start] === after[start]) start++;
  extendTail(shortest - start);
  const middle = (text: string): string => text.slice(start, text.length - tail);
  return { start, removed: middle(before), inserted: middle(after) };
}

/**
 * Undo and redo for a text area. The browser's own history loses what a program writes, unless the
 * area has the focus, which it cannot take from a modal Replace dialog.
 */
export class EditHistory {
  readonly #area: HTMLTextAreaElement;
  #done: Change[] = [];
  #undone: Change[] = [];
  /** The text before the step that is under way, and the kind of edit that prolongs that step. */
  #base = '';
  #kind = '';
  /** Where the last edit left the cursor. */
  #cursor = 0;

  constructor(area: HTMLTextAreaElement) {
    this.#area = area;
    area.addEventListener('beforeinput', ({ inputType, isComposing }) => {
      const isInPlace = area.selectionStart === this.#cursor && area.selectionEnd === this.#cursor;
      const isKey = /^(insertText|deleteContent)/.test(inputType);
      if (!isComposing) this.begin(isKey ? inputType : '', isInPlace);
    });
    area.addEventListener('compositionstart', () => this.begin());
    area.addEventListener('input', () => (this.#cursor = area.selectionEnd));
  }

  /** Forgets all steps. */
  clear(): void {
    [this.#done, this.#undone, this.#base, this.#kind] = [[], [], this.#area.value, ''];
  }

  /** Call it before an edit. Edits of one `kind` that follow each other are one step. */
  begin(kind = '', follows = true): void {
    if (kind && kind === this.#kind && follows) return;
    this.#kind = kind;
    const text = this.#area.value;
    if (text === this.#base) return;
    this.#done.push(changeBetween(this.#base, text, this.#cursor));
    this.#undone = [];
    this.#base = text;
  }

  /** Returns whether there was a step to undo. */
  undo(): boolean {
    this.begin();
    return this.#revert(this.#done, this.#undone);
  }

  redo(): boolean {
    this.begin();
    return this.#revert(this.#undone, this.#done);
  }

  #revert(from: Change[], to: Change[]): boolean {
    const change = from.pop();
    if (!change) return false;
    const { start, removed, inserted } = change;
    this.#area.setRangeText(removed, start, start + inserted.length, 'end');
    to.push({ start, removed: inserted, inserted: removed });
    this.#base = this.#area.value;
    return true;
  }
}
