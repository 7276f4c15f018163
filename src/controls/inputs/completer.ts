import { BaseObject } from '../../core/base-object.js';
import { connectPrivate } from '../../core/connect-private.js';
import { disconnect } from '../../core/connect.js';
import { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import { StringListModel } from '../../core/models/string-list-model.js';
import { Signal } from '../../core/signal.js';
import { WidgetKeyEvent, type EventFilter, type WidgetEvent } from '../../widget/events.js';
import { checkKeyword, checkNumber } from '../arguments.js';
import { ChoiceList } from './choice-list.js';
import { completeInline } from './inline-completion.js';
import type { LineEdit } from './line-edit.js';

const MODES = ['PopupCompletion', 'UnfilteredPopupCompletion', 'InlineCompletion'] as const;
const FILTERS = {
  MatchStartsWith: 'startsWith',
  MatchContains: 'includes',
  MatchEndsWith: 'endsWith',
} as const;
/** The list shows no more than this many completions. Further typing brings the others. */
const MOST_SHOWN = 200;

export type CompletionMode = (typeof MODES)[number];
export type CompleterFilterMode = keyof typeof FILTERS;

/** Qt's `QCompleter`: offers texts as the user types into a `LineEdit` or an editable `ComboBox`. */
export class Completer extends BaseObject {
  static override className = 'Completer';

  /** The user has chosen a completion, which is in the field by now. */
  readonly activated = new Signal<string>(this);
  /** The user has moved to a completion with the arrow keys. */
  readonly highlighted = new Signal<string>(this);

  readonly #list = new ChoiceList((row) => this.#activate(this.#shown[row]));
  readonly #filter: EventFilter = {
    isDestroyed: false,
    ignoresResize: true,
    eventFilter: (edit, event) => this.#takeEvent(edit as LineEdit, event),
  };
  /** The fields that it serves, each with the way to end its listener. */
  readonly #edits = new Map<LineEdit, AbortController>();
  #edit: LineEdit | null = null;
  #model: AbstractTableModel | null = null;
  #column = 0;
  #mode: CompletionMode = 'PopupCompletion';
  #filterMode: CompleterFilterMode = 'MatchStartsWith';
  #isCaseSensitive = true;
  #prefix = '';
  #shown: string[] = [];

  constructor(parent?: BaseObject | null);
  constructor(source: readonly string[] | AbstractTableModel, parent?: BaseObject | null);
  constructor(first: readonly string[] | BaseObject | null = null, parent?: BaseObject | null) {
    const isList = Array.isArray(first);
    const isModel = first instanceof AbstractTableModel;
    super(isList || isModel ? parent : (first as BaseObject | null));
    this.setModel(isModel ? first : isList ? new StringListModel(first, this) : null);
  }

  /** For a list of texts, it is a `StringListModel`. */
  get model(): AbstractTableModel | null {
    return this.#model?.isDestroyed ? null : this.#model;
  }

  setModel(model: AbstractTableModel | null): void {
    if (model && !(model instanceof AbstractTableModel)) {
      throw new TypeError('setModel() takes a model, such as new StringListModel(texts).');
    }
    if (this.#model) disconnect(this.#model, null, this);
    this.#model = model;
    if (!model) return;
    // Suggestions from a server arrive after the key that asked for them.
    for (const signal of ['modelReset', 'rowsInserted', 'rowsRemoved'] as const) {
      connectPrivate(model, signal, this, () => this.#offer());
    }
  }

  setCompletionColumn(column: number): void {
    this.#column = checkNumber(column, 'setCompletionColumn');
  }

  get completionMode(): CompletionMode {
    return this.#mode;
  }

  setCompletionMode(mode: CompletionMode): void {
    this.#mode = checkKeyword(mode, 'completion mode', MODES);
  }

  get filterMode(): CompleterFilterMode {
    return this.#filterMode;
  }

  setFilterMode(mode: CompleterFilterMode): void {
    checkKeyword(mode, 'filter mode', Object.keys(FILTERS));
    this.#filterMode = mode;
  }

  /** As in Qt, it is `CaseSensitive` at first. */
  get caseSensitivity(): 'CaseSensitive' | 'CaseInsensitive' {
    return this.#isCaseSensitive ? 'CaseSensitive' : 'CaseInsensitive';
  }

  setCaseSensitivity(sensitivity: 'CaseSensitive' | 'CaseInsensitive'): void {
    checkKeyword(sensitivity, 'case sensitivity', ['CaseSensitive', 'CaseInsensitive']);
    this.#isCaseSensitive = sensitivity === 'CaseSensitive';
  }

  /** What the completions have to match. Typing sets it. */
  get completionPrefix(): string {
    return this.#prefix;
  }

  setCompletionPrefix(prefix: string): void {
    this.#prefix = prefix;
  }

  get completionCount(): number {
    return this.#completions(Infinity).length;
  }

  /** The marked completion, or else the first, or `''`. */
  get currentCompletion(): string {
    const row = this.#list.currentRow;
    return row >= 0 ? this.#shown[row] : (this.#completions(1).at(0) ?? '');
  }

  /** Shows the completions under the field that has the focus. */
  complete(): void {
    this.#edit = [...this.#edits.keys()].find((edit) => edit.hasFocus) ?? null;
    this.#offer();
  }

  /**
   * For `LineEdit.setCompleter()`, which so need not import this class.
   * @internal
   */
  attach(edit: LineEdit): void {
    const listeners = new AbortController();
    this.#edits.set(edit, listeners);
    const { native } = edit;
    native.addEventListener('input', (event) => this.#takeEdit(edit, event), listeners);
    Object.assign(native, { role: 'combobox', ariaAutoComplete: 'list', ariaExpanded: 'false' });
    edit.installEventFilter(this.#filter);
    connectPrivate(edit, 'destroyed', this, () => this.detach(edit));
  }

  /** @internal */
  detach(edit: LineEdit): void {
    if (edit === this.#edit) this.#stop();
    this.#edits.get(edit)?.abort();
    this.#edits.delete(edit);
    Object.assign(edit.native, { role: null, ariaAutoComplete: null, ariaExpanded: null });
    edit.removeEventFilter(this.#filter);
    disconnect(edit, 'destroyed', this);
  }

  override destroy(): void {
    for (const edit of [...this.#edits.keys()]) edit.setCompleter(null);
    super.destroy();
  }

  #completions(most: number, prefix = this.#prefix): string[] {
    const fold = (text: string): string => (this.#isCaseSensitive ? text : text.toLowerCase());
    const [model, test, wanted] = [this.model, FILTERS[this.#filterMode], fold(prefix)];
    const found: string[] = [];
    for (let row = 0; model && row < model.rowCount && found.length < most; row++) {
      const value = model.data({ row, column: this.#column }, 'Display');
      const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
      if (text && fold(text)[test](wanted)) found.push(text);
    }
    return found;
  }

  #takeEdit(edit: LineEdit, input: Event): void {
    this.#prefix = edit.text;
    if (this.#mode === 'InlineCompletion') completeInline(edit, input, this.#completions(1)[0]);
    else if (this.#prefix || this.#mode === 'UnfilteredPopupCompletion') this.complete();
    else this.#stop();
  }

  #offer(): void {
    if (!this.#edit || this.#mode === 'InlineCompletion') return;
    this.#shown = this.#completions(MOST_SHOWN, this.#mode === 'PopupCompletion' ? undefined : '');
    this.#list.open(this.#edit.native, this.#shown);
  }

  #stop(): void {
    this.#edit = null;
    this.#list.close();
  }

  #activate(text: string): void {
    const edit = this.#edit;
    this.#stop();
    edit?.setText(text);
    this.activated.emit(text);
  }

  #takeEvent(edit: LineEdit, event: WidgetEvent): boolean {
    if (edit === this.#edit && (event.type === 'focusOut' || event.type === 'hide')) this.#stop();
    if (!(event instanceof WidgetKeyEvent && event.type === 'keyPress')) return false;
    if (event.key === 'Enter' && this.#mode === 'InlineCompletion' && edit.hasSelectedText) {
      // The typed part may differ in case.
      const completion = this.currentCompletion;
      if (completion.toLowerCase() === edit.text.toLowerCase()) edit.setText(completion);
      edit.setCursorPosition(edit.text.length);
    }
    const row = this.#list.currentRow;
    if (!this.#list.takeKey(event.key)) return false;
    if (!this.#list.isOpen) {
      this.#stop();
      // As in Qt, the field hears this Enter, and a dialog does not.
      if (event.key === 'Enter' && !edit.isDestroyed) edit.event(event);
      event.accept();
    } else if (this.#list.currentRow !== row) {
      const text = this.currentCompletion;
      edit.setText(text);
      this.highlighted.emit(text);
    }
    return true;
  }
}
