import { BaseObject, connect, Settings, Signal } from 'slotkit';
import { writeCsvLevel } from '../engine/levels/csv-writer.js';
import type { LevelError, LevelProblem } from '../engine/levels/level-error.js';
import type { Level } from '../engine/levels/level.js';
import type { SceneLoader } from '../engine/levels/scene-loader.js';
import { openedLevels } from '../level-sets.js';
import type { Problem } from '../state.js';
import { LevelChecker } from './level-checker.js';
import { blankDraft, draftOf, fileNameOf, painted, resized } from './model/draft.js';
import type { Brush, Draft, GridSize, Names } from './model/draft.js';
import { STORED_DRAFT } from './model/stored-draft.js';
import { UndoStack } from './model/undo-stack.js';
import type { Palette, Stroke } from './model/tools.js';

/** Applies the author's edits to a draft, stores it after each, and hands it on to be tried. */
export class EditorController extends BaseObject {
  static override className = 'EditorController';

  readonly draftChanged = new Signal<Draft>(this);
  readonly paletteChanged = new Signal<Palette>(this);
  readonly undoAvailable = new Signal<boolean>(this);
  readonly redoAvailable = new Signal<boolean>(this);
  /** Carries how many levels the file has. The first is now the draft. */
  readonly fileOpened = new Signal<number>(this);
  readonly fileWritten = new Signal<{ name: string; text: string }>(this);
  readonly playTestStarted = new Signal<{ level: Level; loader: SceneLoader }>(this);
  /** The draft was to be saved, checked or played, but the game would refuse it. */
  readonly draftRefused = new Signal<LevelProblem>(this);
  readonly problemFound = new Signal<Problem>(this);
  readonly checker = new LevelChecker(this);
  readonly #settings: Settings;
  readonly #history: UndoStack<Draft>;
  #loader: SceneLoader;
  #brush: Brush = 'green';
  #openings = 0;
  #isStored = true;

  constructor(
    readonly storageKey: string,
    loader: SceneLoader,
    parent: BaseObject | null = null,
  ) {
    super(parent);
    this.#loader = loader;
    this.#settings = new Settings(storageKey, this);
    this.#history = new UndoStack(this.#settings.value(STORED_DRAFT) ?? blankDraft());
    connect(this, 'draftChanged', this.checker, 'reset');
  }

  get draft(): Draft {
    return this.#history.current;
  }

  /** Announces everything, for a new view. A draft from another tab is taken up as an edit. */
  refresh(): void {
    const stored = this.#settings.value(STORED_DRAFT);
    if (stored && JSON.stringify(stored) !== JSON.stringify(this.draft)) this.#history.push(stored);
    this.setBrush(this.#brush);
    this.#announce();
  }

  setLoader(loader: SceneLoader): void {
    this.#loader = loader;
    this.checker.reset();
    this.setBrush(this.#brush);
  }

  /** A name that the loader lacks gives its first kind. */
  setBrush(brush: Brush): void {
    const entries = Object.entries(this.#loader.blockKinds());
    const kinds = new Map(entries.map(([name, kind]) => [name.toLowerCase(), kind]));
    this.#brush = brush === null || kinds.has(brush) ? brush : ([...kinds.keys()].at(0) ?? null);
    this.paletteChanged.emit({ kinds, brush: this.#brush });
  }

  /** All that is painted until `endStroke()` is one step to undo. */
  paint({ places, erases }: Stroke): void {
    this.#edit(painted(this.draft, places, erases ? null : this.#brush), 'stroke');
  }

  endStroke(): void {
    this.#history.endRun();
  }

  /** Takes back the stroke in progress, as if it had never begun. */
  cancelStroke(): void {
    if (this.#history.cancelRun('stroke')) this.#commit();
  }

  /** Typing 15 passes through 1, so each size in a row is cut from the grid before them all. */
  resize(size: GridSize): void {
    this.#edit(resized(this.#history.before('resize'), size), 'resize');
  }

  rename(names: Partial<Names>): void {
    this.#edit({ ...this.draft, ...names }, Object.keys(names).join());
  }

  /** Like every edit, this can be undone, so it needs no question. */
  startBlank(): void {
    this.#edit(blankDraft());
  }

  startFrom(level: Level | undefined): void {
    if (level) this.#edit(draftOf(level));
  }

  undo(): void {
    if (this.#history.undo()) this.#commit();
  }

  redo(): void {
    if (this.#history.redo()) this.#commit();
  }

  /** A bad file is reported and changes nothing. Of two files that overlap, the later wins. */
  async openFile(file: Blob | null): Promise<void> {
    if (!file) return;
    const opening = ++this.#openings;
    try {
      const set = await openedLevels(file, this.#loader);
      const level = await set.load(1, this.#loader);
      if (opening !== this.#openings) return;
      this.startFrom(level);
      // A warning that the draft is not stored matters more than this news.
      if (this.#isStored) this.fileOpened.emit(set.count);
    } catch (cause) {
      if (opening === this.#openings) this.problemFound.emit({ code: 'levelRefused', cause });
    }
  }

  /** Writes no file that could not be opened again. */
  save(): void {
    if (!this.#verify()) return;
    this.fileWritten.emit({ name: fileNameOf(this.draft), text: writeCsvLevel(this.draft) });
  }

  check(): void {
    if (this.#verify()) this.checker.start(this.draft, this.#loader);
  }

  playTest(): void {
    if (!this.#verify()) return;
    this.checker.reset();
    const { nameEn, nameRu } = this.draft;
    const level = { ...this.draft, nameEn: nameEn || nameRu, nameRu: nameRu || nameEn };
    this.playTestStarted.emit({ level, loader: this.#loader });
  }

  /** Whether the game would take the draft. If not, it says why. */
  #verify(): boolean {
    try {
      this.#loader.createBlocks(this.draft);
      return true;
    } catch (cause) {
      // Not `instanceof`: the loader may come from another copy of the engine.
      const { problem } = cause as Partial<LevelError>;
      if (problem) this.draftRefused.emit(problem);
      else this.problemFound.emit({ code: 'levelRefused', cause });
      return false;
    }
  }

  #edit(draft: Draft, run?: string): void {
    if (draft === this.draft) return;
    this.#history.push(draft, run);
    this.#commit();
  }

  #commit(): void {
    this.#announce();
    this.#settings.setAside(STORED_DRAFT);
    this.#isStored = this.#settings.setValue(STORED_DRAFT, this.draft);
    if (!this.#isStored) this.problemFound.emit({ code: 'notStored' });
  }

  #announce(): void {
    this.draftChanged.emit(this.draft);
    this.undoAvailable.emit(this.#history.canUndo);
    this.redoAvailable.emit(this.#history.canRedo);
  }
}
