import { textOf, type UiText } from '../text.js';

/**
 * Qt's `QUndoCommand`: one change that can be taken back. Override `redo()` and `undo()`, or give
 * it child commands, which it then runs as one.
 */
export class UndoCommand {
  /** Commands of the same id are offered to `mergeWith()`. With -1 they never are. */
  id = -1;
  readonly #children: UndoCommand[] = [];
  #text: UiText;
  #isObsolete = false;

  constructor(text: UiText = '', parent: UndoCommand | null = null) {
    this.#text = text;
    if (parent) parent.#children.push(this);
  }

  /** What the command does, such as `Rename`, for the undo and redo actions. */
  get text(): string {
    return textOf(this.#text);
  }

  setText(text: UiText): void {
    this.#text = text;
  }

  get isObsolete(): boolean {
    return this.#isObsolete;
  }

  /** Call it in `redo()` or `mergeWith()` when nothing is left to undo: `push()` then drops it. */
  setObsolete(obsolete: boolean): void {
    this.#isObsolete = obsolete;
  }

  /** Makes the change. `UndoStack.push()` calls it for the first time too. */
  redo(): void {
    for (const child of this.#children) child.redo();
  }

  undo(): void {
    for (const child of this.#children.toReversed()) child.undo();
  }

  /** Take over the effect of `other`, which has just run, and return true. Or refuse with false. */
  mergeWith(_other: UndoCommand): boolean {
    return false;
  }

  /**
   * Static, so that it takes no name from a subclass.
   * @internal
   */
  static childrenOf(command: UndoCommand): UndoCommand[] {
    return command.#children;
  }
}
