import { BaseObject, connect, Signal } from 'slotkit';
import { openedLevels } from '../../../controllers/level-sets.js';
import { writeCsvLevel } from '../../../engine/levels/csv-writer.js';
import type { LevelError, LevelProblem } from '../../../engine/levels/level-error.js';
import type { Level } from '../../../engine/levels/level.js';
import type { SceneLoader } from '../../../engine/levels/scene-loader.js';
import type { Problem } from '../../../problems.js';
import { blankDraft, draftOf, fileNameOf, type Brush, type Draft } from '../model/draft.js';
import type { Palette, Stroke } from '../model/tools.js';
import { DraftDocument } from './draft-document.js';
import { LevelChecker } from './level-checker.js';

/** Holds the brush, brings levels into the draft, and hands the draft on to be saved or tried. */
export class EditorController extends BaseObject {
  static override className = 'EditorController';

  readonly paletteChanged = new Signal<Palette>(this);
  readonly fileWritten = new Signal<{ name: string; text: string }>(this);
  readonly playTestStarted = new Signal<{ level: Level; loader: SceneLoader }>(this);
  /** The draft was to be saved, checked or played, but the game would refuse it. */
  readonly draftRefused = new Signal<LevelProblem>(this);
  readonly problemFound = new Signal<Problem>(this);
  readonly checker = new LevelChecker(this);
  readonly document: DraftDocument;
  #loader: SceneLoader;
  #kinds: Palette['kinds'] = new Map();
  #brush: Brush = 'green';
  #openings = 0;

  constructor(
    readonly storageKey: string | null,
    loader: SceneLoader,
    parent: BaseObject | null = null,
  ) {
    super(parent);
    this.#loader = loader;
    this.document = new DraftDocument(storageKey, this);
    connect(this.document, 'changed', this.checker, 'reset');
  }

  get draft(): Draft {
    return this.document.draft;
  }

  /** Announces everything, for a new view. */
  refresh(): void {
    this.setLoader(this.#loader);
    this.document.refresh();
  }

  setLoader(loader: SceneLoader): void {
    this.#loader = loader;
    const kinds = Object.entries(loader.blockKinds());
    this.#kinds = new Map(kinds.map(([name, kind]) => [name.toLowerCase(), kind]));
    this.checker.reset();
    this.setBrush(this.#brush);
  }

  /** A name that the loader lacks gives its first kind. */
  setBrush(brush: Brush): void {
    const kinds = this.#kinds;
    this.#brush = brush === null || kinds.has(brush) ? brush : ([...kinds.keys()].at(0) ?? null);
    this.paletteChanged.emit({ kinds, brush: this.#brush });
  }

  /** Chooses the brush that many places on, going round at the ends. */
  stepBrush(by: number): void {
    const brushes = [null, ...this.#kinds.keys()];
    this.setBrush(brushes.at((brushes.indexOf(this.#brush) + by) % brushes.length) ?? null);
  }

  paint({ places, erases }: Stroke): void {
    this.document.paint(places, erases ? null : this.#brush);
  }

  /** Starts from a copy of `level`, or else from an empty grid. It can be undone, so it asks nothing. */
  startFrom(level?: Level): void {
    this.document.replace(level ? draftOf(level) : blankDraft());
  }

  /** A bad file is reported and changes nothing. Of two files that overlap, the later wins. */
  async openFile(file: Blob | null): Promise<void> {
    if (!file) return;
    const opening = ++this.#openings;
    try {
      const set = await openedLevels(file, this.#loader);
      const level = await set.load(1, this.#loader);
      if (opening !== this.#openings) return;
      this.document.replace(draftOf(level), set.count);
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
}
