import { BaseObject, Signal, type Settings } from 'slotkit';
import { isSameProgram, type Files, type Program } from '../program.js';
import { merge } from './merge.js';
import { beforeReset, workOn } from './storage.js';

const WHY_UNSAVED: Record<string, string | undefined> = {
  full: "this site's storage in the browser is full",
  newer: 'the work that is stored here comes from a newer version of the site',
};

/** The learner's version of one program. Every change is stored at once. */
export class Workspace extends BaseObject {
  static override className = 'Workspace';

  readonly changed = new Signal(this);
  /** Carries why the work is not stored, or '' once it is again. */
  readonly saveProblemChanged = new Signal<string>(this);
  readonly #settings: Settings;
  #id = '';
  #original: Program;
  #program: Program;
  /** What the storage held when this tab last read or wrote it. */
  #base: Program;
  /** Kept here too, so that Reset can be undone when the storage takes nothing. */
  #beforeReset: Program | null = null;
  #saveProblem = '';

  constructor(settings: Settings, id: string, original: Program) {
    super();
    this.#settings = settings;
    this.#original = this.#program = this.#base = original;
    this.open(id, original);
  }

  get program(): Program {
    return this.#program;
  }

  get files(): Files {
    return this.#program.files;
  }

  get isChanged(): boolean {
    return !isSameProgram(this.#program, this.#original);
  }

  get isUnsaved(): boolean {
    return this.#saveProblem !== '';
  }

  get canUndoReset(): boolean {
    return !this.isChanged && this.#beforeReset !== null;
  }

  /** Turns to another program, with the work that is stored for it. */
  open(id: string, original: Program): void {
    this.#id = id;
    this.#original = original;
    this.#program = this.#base = this.#stored();
    this.#beforeReset = this.#settings.load(beforeReset(id));
    this.#setSaveProblem('');
    this.changed.emit();
  }

  setProgram(program: Program): void {
    if (isSameProgram(program, this.#program)) return;
    this.#program = program;
    this.#takeInOtherTabs();
    this.#save();
    this.changed.emit();
  }

  /** Adds or replaces these files. */
  setFiles(files: Files): void {
    this.setProgram({ ...this.#program, files: { ...this.files, ...files } });
  }

  reset(): void {
    if (!this.isChanged) return;
    const before = (this.#beforeReset = this.#program);
    // In this order, so that a full storage has room for the copy.
    this.setProgram(this.#original);
    this.#settings.store(beforeReset(this.#id), before);
  }

  undoReset(): void {
    const before = this.#beforeReset;
    if (!before) return;
    this.#beforeReset = null;
    this.#settings.remove(beforeReset(this.#id));
    this.setProgram(before);
  }

  /** Shows what another tab has stored. */
  refresh(): void {
    const before = this.#program;
    this.#takeInOtherTabs();
    if (!isSameProgram(before, this.#program)) this.changed.emit();
  }

  #stored(): Program {
    return this.#settings.load(workOn(this.#id)) ?? this.#original;
  }

  #takeInOtherTabs(): void {
    const theirs = this.#stored();
    this.#program = merge(this.#base, this.#program, theirs);
    this.#base = theirs;
  }

  #save(): void {
    const setting = workOn(this.#id);
    const problem = this.isChanged ? this.#settings.store(setting, this.#program) : null;
    if (!this.isChanged) this.#settings.remove(setting);
    if (!problem) this.#base = this.#program;
    this.#setSaveProblem(
      problem ? (WHY_UNSAVED[problem] ?? 'the browser lets this page store nothing') : '',
    );
  }

  #setSaveProblem(problem: string): void {
    if (problem === this.#saveProblem) return;
    this.#saveProblem = problem;
    this.saveProblemChanged.emit(problem);
  }
}
