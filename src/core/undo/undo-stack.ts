import { Action } from '../actions/action.js';
import { BaseObject } from '../base-object.js';
import { connectPrivate } from '../connect-private.js';
import { connect } from '../connect.js';
import { Signal } from '../signal.js';
import { textOf, type UiText } from '../text.js';
import { UndoCommand } from './undo-command.js';

/** The clean index once the clean state can never be reached again. */
const LOST = -1;

/** Qt's `QUndoStack`: a document's history. Its signals come after the state is stored. */
export class UndoStack extends BaseObject {
  static override className = 'UndoStack';

  /** Emitted whenever a command has changed the document, so for a merged one too. */
  readonly indexChanged = new Signal<number>(this);
  readonly canUndoChanged = new Signal<boolean>(this);
  readonly undoTextChanged = new Signal<string>(this);
  readonly canRedoChanged = new Signal<boolean>(this);
  readonly redoTextChanged = new Signal<string>(this);
  readonly cleanChanged = new Signal<boolean>(this);

  #commands: UndoCommand[] = [];
  /** The open macros, outermost first. */
  #macros: UndoCommand[] = [];
  #index = 0;
  #cleanIndex = 0;
  #undoLimit = 0;
  readonly #announced = { canUndo: false, undoText: '', canRedo: false, redoText: '', clean: true };

  get count(): number {
    return this.#commands.length;
  }

  /** How many commands are in effect. Those from this index on have been undone. */
  get index(): number {
    return this.#index;
  }

  get canUndo(): boolean {
    return !this.#isInMacro && this.#index > 0;
  }

  get canRedo(): boolean {
    return !this.#isInMacro && this.#index < this.count;
  }

  get undoText(): string {
    return this.canUndo ? this.#commands[this.#index - 1].text : '';
  }

  get redoText(): string {
    return this.canRedo ? this.#commands[this.#index].text : '';
  }

  /** Whether the document is as it was at `setClean()`, or else at the start. */
  get isClean(): boolean {
    return !this.#isInMacro && this.#index === this.#cleanIndex;
  }

  get undoLimit(): number {
    return this.#undoLimit;
  }

  command(index: number): UndoCommand | null {
    return this.#commands[index] ?? null;
  }

  /** Runs the command and drops what was undone. If it throws, the stack stays as it was. */
  push(command: UndoCommand): void {
    if (!(command instanceof UndoCommand)) {
      throw new TypeError(`${String(command)} is no UndoCommand. Push an instance of a subclass.`);
    }
    if (!command.isObsolete) command.redo();
    const list = this.#listToAddTo();
    const last = list.at(-1);
    // A merge into the saved state's command would leave no way back to that state.
    const mayMerge = command.id !== -1 && command.id === last?.id && !this.isClean;
    if (mayMerge && last.mergeWith(command)) {
      if (last.isObsolete) list.pop();
    } else if (!command.isObsolete) {
      list.push(command);
    }
    this.#finishStep();
  }

  undo(): void {
    this.setIndex(this.#index - 1);
  }

  redo(): void {
    this.setIndex(this.#index + 1);
  }

  /** Undoes or redoes up to `index`, or as far as there is. An open macro makes it do nothing. */
  setIndex(index: number): void {
    const before = this.#index;
    try {
      for (; this.canRedo && this.#index + 1 <= index; this.#index++) {
        this.#commands[this.#index].redo();
      }
      for (; this.canUndo && this.#index - 1 >= index; this.#index--) {
        this.#commands[this.#index - 1].undo();
      }
    } finally {
      if (this.#index !== before) this.#moved();
    }
  }

  /** What is pushed until `endMacro()` becomes one command with this text. Macros can nest. */
  beginMacro(text: UiText): void {
    const macro = new UndoCommand(text);
    this.#listToAddTo().push(macro);
    this.#macros.push(macro);
    this.#announce();
  }

  endMacro(): void {
    if (!this.#macros.pop()) throw new Error('No macro is open. Call beginMacro() first.');
    this.#finishStep();
  }

  /** Marks the present state as the saved one. An open macro makes it do nothing. */
  setClean(): void {
    if (!this.#isInMacro) this.#cleanIndex = this.#index;
    this.#announce();
  }

  /** Makes no state the saved one, as for a document whose file is gone. */
  resetClean(): void {
    this.#cleanIndex = LOST;
    this.#announce();
  }

  /** Forgets every command without undoing it, and becomes clean. */
  clear(): void {
    this.#commands = [];
    this.#macros = [];
    this.#index = this.#cleanIndex = 0;
    this.#moved();
  }

  /** Keeps this many commands and drops the oldest. With 0 it keeps all. */
  setUndoLimit(limit: number): void {
    if (this.count > 0 || !Number.isInteger(limit)) {
      throw new RangeError(
        `Cannot set the undo limit to ${limit}. Give a whole number, while the stack is empty.`,
      );
    }
    this.#undoLimit = limit;
  }

  /** An action that undoes, is enabled while it can, and reads like `Undo Rename`. */
  createUndoAction(parent: BaseObject | null, prefix: UiText = 'Undo'): Action {
    return this.#createAction(parent, prefix, 'undo', 'canUndo');
  }

  createRedoAction(parent: BaseObject | null, prefix: UiText = 'Redo'): Action {
    return this.#createAction(parent, prefix, 'redo', 'canRedo');
  }

  #createAction(
    parent: BaseObject | null,
    prefix: UiText,
    slot: 'undo' | 'redo',
    can: 'canUndo' | 'canRedo',
  ): Action {
    const action = new Action(parent);
    // A command's text may quote the user, whose `&` marks no mnemonic.
    const commandText = (): string => this[`${slot}Text`].replaceAll('&', '&&');
    const showText = (): void => action.setText(() => `${textOf(prefix)} ${commandText()}`.trim());
    showText();
    action.setEnabled(this[can]);
    connectPrivate(this as UndoStack, `${slot}TextChanged`, action, showText);
    connectPrivate(this as UndoStack, `${can}Changed`, action, 'setEnabled');
    connect(action, 'triggered', this as UndoStack, slot);
    return action;
  }

  get #isInMacro(): boolean {
    return this.#macros.length > 0;
  }

  /** The open macro's commands, or else the stack's own, less those that were undone. */
  #listToAddTo(): UndoCommand[] {
    const macro = this.#macros.at(-1);
    if (macro) return UndoCommand.childrenOf(macro);
    if (this.#cleanIndex > this.#index) this.#cleanIndex = LOST;
    this.#commands.length = this.#index;
    return this.#commands;
  }

  #finishStep(): void {
    if (this.#isInMacro) return;
    if (this.#undoLimit > 0 && this.count > this.#undoLimit) {
      this.#commands.shift();
      this.#cleanIndex = Math.max(LOST, this.#cleanIndex - 1);
    }
    this.#index = this.count;
    this.#moved();
  }

  #moved(): void {
    this.indexChanged.emit(this.#index);
    this.#announce();
  }

  #announce(): void {
    this.#emitIfChanged('canUndo', this.canUndoChanged, this.canUndo);
    this.#emitIfChanged('undoText', this.undoTextChanged, this.undoText);
    this.#emitIfChanged('canRedo', this.canRedoChanged, this.canRedo);
    this.#emitIfChanged('redoText', this.redoTextChanged, this.redoText);
    // As in Qt, a macro announces the loss of the clean state only when it ends.
    if (!this.#isInMacro) this.#emitIfChanged('clean', this.cleanChanged, this.isClean);
  }

  #emitIfChanged<T>(name: string, signal: Signal<T>, value: T): void {
    const announced: Record<string, unknown> = this.#announced;
    if (announced[name] === value) return;
    announced[name] = value;
    signal.emit(value);
  }
}
