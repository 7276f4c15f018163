import { BaseObject, connect, Settings, Signal, UndoCommand, UndoStack } from 'slotkit';
import type { Problem } from '../../../problems.js';
import { blankDraft, isSame, painted, resized } from '../model/draft.js';
import type { Brush, Draft, GridSize, Names, Place } from '../model/draft.js';
import { DraftStore } from './draft-store.js';

const UNDO_LIMIT = 200;

/** Edits of one kind that follow each other are one step to undo. */
type Run = 'stroke' | keyof Names | 'resize' | 'otherTab' | 'replace';

/** These can drop much at once, so the draft that they leave is stored too. */
const DISCARDING: readonly Run[] = ['resize', 'otherTab', 'replace'];

/** A draft never changes in place, so a step only has to hold the one before it and the one after. */
class Step extends UndoCommand {
  constructor(
    override id: number,
    readonly before: Draft,
    private after: Draft,
    private readonly go: (from: Draft, to: Draft) => void,
  ) {
    super();
  }

  override redo(): void {
    this.go(this.before, this.after);
  }

  override undo(): void {
    this.go(this.after, this.before);
  }

  override mergeWith({ after }: Step): boolean {
    this.after = after;
    this.setObsolete(after === this.before);
    return true;
  }
}

/** The draft with its history. It is stored after each change, and shared with other tabs. */
export class DraftDocument extends BaseObject {
  static override className = 'DraftDocument';

  readonly changed = new Signal<Draft>(this);
  /** Carries how many levels the new draft's source has. This and the next two follow `changed`. */
  readonly replaced = new Signal<number>(this);
  readonly changedElsewhere = new Signal(this);
  readonly problemFound = new Signal<Problem>(this);
  readonly history = new UndoStack(this);
  readonly #store: DraftStore;
  #draft: Draft;
  #run: { kind: Run; step: Step } | null = null;
  #runs = 0;
  #isStored = true;

  constructor(storageKey: string | null, parent: BaseObject | null = null) {
    super(parent);
    this.#store = new DraftStore(new Settings(storageKey, this));
    this.history.setUndoLimit(UNDO_LIMIT);
    // Undo leads back through the earlier drafts, so a reload loses none of them.
    const [first, ...later] = [...this.#store.earlier, this.#store.takeUnseen() ?? blankDraft()];
    this.#draft = first;
    for (const draft of later) this.#push('replace', () => draft);
    connect(this.history, 'indexChanged', this, 'commit');
  }

  get draft(): Draft {
    return this.#draft;
  }

  /** All that is painted until `endStroke()` is one step. */
  paint(places: readonly Place[], brush: Brush): void {
    this.#edit('stroke', () => painted(this.#draft, places, brush));
  }

  endStroke(): void {
    this.#run = null;
  }

  /** Takes back the stroke in progress, as if it had never begun. */
  cancelStroke(): void {
    this.#edit('stroke', (before) => before);
    this.endStroke();
  }

  /** Typing 15 passes through 1, so each size in a row is cut from the grid before them all. */
  resize(size: GridSize): void {
    this.#edit('resize', (before) => resized(before, size));
  }

  rename(names: Partial<Names>): void {
    this.#edit(Object.keys(names)[0] as keyof Names, () => ({ ...this.#draft, ...names }));
  }

  replace(draft: Draft, levelCount = 1): void {
    this.#edit('replace', (before) => (isSame(before, draft) ? before : draft));
    // The warning that the draft is not stored matters more than this news.
    if (this.#isStored) this.replaced.emit(levelCount);
  }

  /** Takes up what another tab has stored, as a step that can be undone. */
  catchUp(): void {
    const theirs = this.#store.takeUnseen();
    if (!theirs) return;
    this.#push('otherTab', () => theirs);
    this.changedElsewhere.emit();
  }

  /** Announces the latest draft, for a new view. */
  refresh(): void {
    this.#announce();
    this.catchUp();
  }

  commit(): void {
    this.#isStored = this.#store.save(this.#draft);
    this.#announce();
  }

  #announce(): void {
    this.changed.emit(this.#draft);
    if (!this.#isStored) this.problemFound.emit({ code: 'notStored' });
  }

  #edit(kind: Run, change: (before: Draft) => Draft): void {
    this.catchUp();
    this.#push(kind, change);
  }

  /** `change` gets the draft as it was before the run. */
  #push(kind: Run, change: (before: Draft) => Draft): void {
    const goesOn = kind !== 'replace' && kind === this.#run?.kind && !this.history.canRedo;
    const open = goesOn ? this.#run?.step : undefined;
    const before = open?.before ?? this.#draft;
    const after = change(before);
    if (after === this.#draft) return;
    const step = new Step(open?.id ?? this.#runs++, before, after, (from, to) => {
      if (DISCARDING.includes(kind)) this.#store.shelve(from);
      this.#draft = to;
    });
    this.#run = { kind, step };
    this.history.push(step);
  }
}
