import type { CellEditor } from './cell-editor.js';

/** The part of the browser's `EditContext` that is used here. */
interface EditContext extends EventTarget {
  readonly text: string;
  updateText(start: number, end: number, text: string): void;
  updateSelection(start: number, end: number): void;
  updateSelectionBounds(bounds: DOMRect): void;
  updateCharacterBounds(start: number, bounds: DOMRect[]): void;
}

type Host = HTMLElement & { editContext?: EditContext | null; virtualKeyboardPolicy?: string };

/**
 * Lets an input method, as for Japanese, start an edit. It sends no keys, and writes only to an
 * element that takes text, so the view becomes one by an `EditContext`. Moving the focus would end
 * the composition, so the editor only mirrors it, and gets the focus afterwards.
 */
export class InputMethod {
  readonly #view: Host;
  readonly #openEditor: () => CellEditor | null;
  #context: EditContext | undefined;
  #editor: CellEditor | null = null;
  #isComposing = false;

  /** `openEditor` starts an edit of the current cell, and leaves the focus on the view. */
  constructor(view: HTMLElement, openEditor: () => CellEditor | null) {
    this.#view = view;
    this.#openEditor = openEditor;
    // A browser with no `EditContext` may still send the input method's first key.
    view.addEventListener('keydown', (native) => {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else marks that key.
      if (native.keyCode !== 229 || native.composedPath()[0] !== view) return;
      if (!this.#view.editContext) openEditor()?.focus(true);
    });
  }

  /** Enable it while typing would edit. */
  setEnabled(enabled: boolean): void {
    const view = this.#view;
    if (!('editContext' in view) || enabled === Boolean(view.editContext)) return;
    // A tap that only selects a cell must not bring up a phone's keyboard.
    view.virtualKeyboardPolicy = 'manual';
    view.editContext = enabled ? (this.#context ??= this.#createContext()) : null;
  }

  #createContext(): EditContext {
    const { EditContext } = window as unknown as { EditContext: new () => EditContext };
    const context = new EditContext();
    context.addEventListener('compositionstart', () => (this.#isComposing = true));
    context.addEventListener('textupdate', () => this.#mirror(context));
    context.addEventListener('compositionend', () => {
      this.#isComposing = false;
      // In Korean, the key that ends one composition starts the next.
      setTimeout(() => this.#handOver(context));
    });
    return context;
  }

  #mirror(context: EditContext): void {
    if (context.text) this.#editor ??= this.#openEditor();
    const editor = this.#editor;
    if (editor?.isOpen) {
      editor.type(context.text);
      // The list of candidates opens beside these.
      const bounds = editor.cell.getBoundingClientRect();
      context.updateSelectionBounds(bounds);
      context.updateCharacterBounds(0, new Array<DOMRect>(context.text.length).fill(bounds));
    }
    if (!this.#isComposing) setTimeout(() => this.#handOver(context));
  }

  #handOver(context: EditContext): void {
    if (this.#isComposing) return;
    const editor = this.#editor;
    const isTakenBack = !context.text;
    this.#editor = null;
    context.updateSelection(0, 0);
    context.updateText(0, context.text.length, '');
    if (isTakenBack) editor?.cancel();
    else if (this.#view.matches(':focus-within')) editor?.focus();
    else editor?.finish();
  }
}
