import { BaseObject, Signal, type Settings } from 'slotkit';
import { isSameProgram, type Files, type Program } from '../program.js';
import { merge } from './merge.js';
import { whyUnsaved, workOn } from './storage.js';
import { placeForCopy, storedVersions, type Kind, type Version } from './versions.js';

/** The learner's version of one program. Every change is stored at once. */
export class Workspace extends BaseObject {
  static override className = 'Workspace';

  readonly changed = new Signal(this);
  /** Emitted when it has turned to another program, before `changed`. */
  readonly opened = new Signal(this);
  readonly versionsChanged = new Signal(this);
  /** Carries why the work is not stored, or '' once it is again. */
  readonly saveProblemChanged = new Signal<string>(this);
  readonly #settings: Settings;
  #id = '';
  #original: Program;
  #program: Program;
  /** What the storage held when this tab last read or wrote it. */
  #base: Program;
  #saveProblem = '';

  constructor(settings: Settings, id: string, original: Program) {
    super();
    this.#settings = settings;
    this.#original = this.#program = this.#base = original;
    this.open(id, original);
  }

  /** The program's id in the storage. One that came in a link ends in `#` and its fingerprint. */
  get id(): string {
    return this.#id;
  }

  get isShared(): boolean {
    return this.#id.includes('#');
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

  /** The program by its key, if the storage has not taken it. */
  get unsavedWork(): Record<string, Program> {
    return this.isUnsaved ? { [workOn(this.#id).key]: this.#program } : {};
  }

  get canUndoReset(): boolean {
    return !this.isChanged && this.#copies('reset').length > 0;
  }

  /** What has been put aside, and the edits of links to this program, if they differ from it. */
  get otherVersions(): Version[] {
    const [own] = this.#id.split('#');
    return storedVersions(
      this.#settings,
      ({ kind, id, link }) =>
        id === own && (kind !== 'work' || ![own, this.#id].includes(id + link)),
    ).filter(({ program }) => !isSameProgram(program, this.#program));
  }

  /** Turns to another program, with the work that is stored for it. */
  open(id: string, original: Program): void {
    this.#id = id;
    this.#original = original;
    this.#program = this.#base = this.#stored();
    this.#setSaveProblem('');
    this.opened.emit();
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

  /** Takes another program in place of this one, which is kept. Throws if it cannot be. */
  replace(program: Program): void {
    this.#keepCopy('kept');
    this.setProgram(program);
  }

  /** Throws, and changes nothing, if there is no room to keep the work. */
  reset(): void {
    this.#keepCopy('reset');
    this.setProgram(this.#original);
  }

  undoReset(): void {
    const last = this.#copies('reset').at(0);
    if (!last) return;
    this.setProgram(last.program);
    if (!this.isUnsaved) this.#settings.remove(last.setting);
  }

  /** Deletes one of `otherVersions`, or brings it back. */
  setVersionKept({ setting, program }: Version, isKept: boolean): void {
    if (isKept) this.#settings.setValue(setting, program);
    else this.#settings.remove(setting);
    // That may have made room.
    if (this.isUnsaved) this.#save();
    this.versionsChanged.emit();
  }

  /** Shows what another tab has stored. */
  refresh(): void {
    const before = this.#program;
    this.#takeInOtherTabs();
    if (isSameProgram(before, this.#program)) this.#program = before;
    else this.changed.emit();
    this.versionsChanged.emit();
  }

  #copies(wanted: Kind): Version[] {
    return storedVersions(
      this.#settings,
      ({ kind, id, link }) => kind === wanted && id + link === this.#id,
    );
  }

  #keepCopy(kind: Kind): void {
    this.refresh();
    if (!this.isChanged) return;
    const twins = this.#copies(kind).filter(({ program }) => isSameProgram(program, this.#program));
    const place = placeForCopy(this.#settings, kind, this.#id);
    const problem = this.#settings.store(place, this.#program);
    if (problem === 'full') {
      throw new Error(
        `Your work stays, because no copy of it can be kept: ${whyUnsaved(problem)}. Delete old versions under My work.`,
      );
    }
    // Where nothing is stored, it lasts as long as the page, like the work itself.
    if (problem) this.#settings.setValue(place, this.#program);
    for (const { setting } of twins) this.#settings.remove(setting);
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
    this.#setSaveProblem(problem ? whyUnsaved(problem) : '');
  }

  #setSaveProblem(problem: string): void {
    if (problem === this.#saveProblem) return;
    this.#saveProblem = problem;
    this.saveProblemChanged.emit(problem);
  }
}
