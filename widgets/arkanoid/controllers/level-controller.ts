import { BaseObject, connect, Signal, Timer } from 'slotkit';
import { freshSeed } from '../../common/engine/random.js';
import type { Assets } from '../assets.js';
import { solidFill, type Level } from '../engine/levels/level.js';
import { SceneLoader } from '../engine/levels/scene-loader.js';
import type { Delivery, GameController, Start } from './game-controller.js';
import { askFor, belongsTo } from './level-sets.js';
import { listedLevels, openedLevels, shortened, SOLID_FILL, type LevelSet } from './level-sets.js';
import type { SavedGame } from '../stored-formats.js';
import type { Problem } from '../problems.js';

/** Long enough to see the last block go. */
const INTERLUDE_MS = 1200;

const FROM_THE_TOP: Start = { from: {} };

/**
 * Decides which level comes next, fetches it and hands it to the game. Files take time to arrive,
 * so when requests overlap, the latest wins.
 */
export class LevelController extends BaseObject {
  static override className = 'LevelController';

  readonly problemFound = new Signal<Problem>(this);
  /** A game was asked to start at a level that does not exist. Carries the highest that does. */
  readonly levelMissed = new Signal<number>(this);
  readonly loaderChanged = new Signal<SceneLoader>(this);
  /** The game in play is about to be given up for a new one on the same levels. */
  readonly abandoned = new Signal(this);
  readonly #game: GameController;
  readonly #assets: Assets;
  readonly #interlude = new Timer(this);
  #loader = new SceneLoader();
  #seed = '';
  #listUrl = '';
  #set = SOLID_FILL;
  /** The levels of the game that is starting, or else `#set`. */
  #wanted = Promise.resolve(SOLID_FILL);
  #requests = 0;
  /** Files are counted apart, because a bad one must not cancel anything. */
  readonly #openings = { asked: 0, accepted: 0 };

  constructor(game: GameController, assets: Assets, parent: BaseObject | null = null) {
    super(parent);
    this.#game = game;
    this.#assets = assets;
    this.#interlude.setSingleShot(true);
    connect(this.#interlude, 'timeout', this, 'nextLevel');
  }

  /** The levels in play. */
  get set(): LevelSet {
    return this.#set;
  }

  /** Whether the levels in play are those of the page's list. */
  get isOnList(): boolean {
    return this.#set.version1Id === `list:${this.#listUrl}`;
  }

  /** The game as a save made at this moment would hold it. */
  get progress(): SavedGame | undefined {
    const { checkpoint, run, level, isBetweenLevels } = this.#game;
    if (!checkpoint || !level) return undefined;
    const [en, ru] = isBetweenLevels ? ['', ''] : [level.nameEn, level.nameRu].map(shortened);
    const levels = this.#set.source(checkpoint.level);
    return { time: Date.now(), levels, run, name: { en, ru }, checkpoint };
  }

  get loader(): SceneLoader {
    return this.#loader;
  }

  /** An empty seed gives each game a new one. */
  setSeed(seed: string): void {
    this.#seed = seed;
  }

  /** It builds every level from the next one on, and this one too if play has not begun. */
  setLoader(loader: SceneLoader): void {
    this.#loader = loader;
    this.loaderChanged.emit(loader);
    if (this.#game.status === 'ready' && this.#game.standing.score === 0) void this.reloadLevel();
  }

  /** Starts a new game on a JSON list of level files. An empty `url` means our own list. */
  playList(url = this.#listUrl, level = 1): void {
    this.#listUrl = url;
    void this.#startGame(listedLevels(url, this.#assets), { from: { level } });
  }

  playSet(set: LevelSet, start = FROM_THE_TOP): Promise<void> {
    return this.#startGame(Promise.resolve(set), start);
  }

  /** Starts a new game on a file's levels. A bad file is reported, rejects and changes nothing. */
  async open(source: string | Uint8Array | Blob): Promise<void> {
    const set = await this.read(source);
    if (set) await this.playSet(set);
  }

  /** A file's levels, or `null` if a later file has overtaken it. A bad one is as for `open()`. */
  async read(source: string | Uint8Array | Blob): Promise<LevelSet | null> {
    const opening = ++this.#openings.asked;
    try {
      const set = await openedLevels(source, this.#loader);
      if (opening < this.#openings.accepted) return null;
      this.#openings.accepted = opening;
      return set;
    } catch (cause) {
      this.problemFound.emit({ code: 'levelRefused', cause });
      throw cause;
    }
  }

  /** A save needs its own levels: the page's list, or the file that is open. A lack is reported. */
  async levelsOf(save: SavedGame): Promise<LevelSet | null> {
    const { kind, contents = [] } = save.levels;
    const needsList = (kind === 'main' || kind === 'list') && !this.isOnList;
    try {
      const set = needsList ? await listedLevels(this.#listUrl, this.#assets) : this.#set;
      // Reading a level tells its content. One that cannot be read counts neither way.
      await Promise.allSettled(
        contents.slice(0, set.count).map((_, at) => set.load(at + 1, this.#loader)),
      );
      const found = [set, SOLID_FILL].find((one) => belongsTo(save, one));
      if (found) return found;
      this.problemFound.emit(askFor(save.levels));
    } catch (cause) {
      this.problemFound.emit({ code: 'noList', cause });
    }
    return null;
  }

  newGame(): void {
    this.abandoned.emit();
    this.newGameAt(1);
  }

  newGameAt(level: number): void {
    void this.#startGame(this.#wanted, { from: { level } });
  }

  /** Goes on to the next level after a short rest. */
  finishLevel(): void {
    this.#interlude.start(INTERLUDE_MS);
  }

  nextLevel(): void {
    void this.#enter(this.#set, this.#game.standing.level + 1, 'next');
  }

  /** Leaves a level unfinished, and keeps the points made in it. */
  skipLevel(): void {
    if (!this.#game.canSkip) return;
    if (this.#game.standing.level < this.#set.count) this.nextLevel();
    else this.#game.skipLastLevel();
  }

  /** If the level cannot be read, the current one goes on. */
  goToLevel(number: number): Promise<void> {
    return this.#replaceLevel(number, (level) => {
      const entry = this.#game.startsAnewAt(number) ? this.#seeded(FROM_THE_TOP) : 'jump';
      this.#deliver(this.#set, number, level, entry);
    });
  }

  /** Reads this level's file again and starts it over. If that fails, the level goes on. */
  reloadLevel(): Promise<void> {
    const { level: number } = this.#game.standing;
    return this.#replaceLevel(number, (level) => this.#game.restartLevel(level, this.#loader));
  }

  restartLevel(): void {
    if (this.#game.status !== 'loading') this.#game.restartLevel();
  }

  async #startGame(wanted: Promise<LevelSet>, start: Start): Promise<void> {
    const isLatest = this.#newRequest();
    this.#wanted = wanted;
    this.#interlude.stop();
    this.#game.setLoading(true);
    const set = await wanted.catch(async (cause: unknown) => {
      if (isLatest()) await this.#doWithoutList(cause);
    });
    if (!set || !isLatest()) return;
    const { level = 1 } = start.from;
    const exists = Number.isInteger(level) && level >= 1 && level <= set.count;
    await this.#enter(set, exists ? level : 1, this.#seeded(start));
    if (!exists) this.levelMissed.emit(set.count);
  }

  #seeded(start: Start): Delivery['entry'] {
    return { ...start, seed: this.#seed || freshSeed() };
  }

  /** The game in play goes on. If there is none, the solid fill is laid out. */
  async #doWithoutList(cause: unknown): Promise<void> {
    this.#wanted = Promise.resolve(this.#set);
    if (!this.#game.level) await this.playSet(SOLID_FILL);
    else this.#game.setLoading(false);
    if (this.#game.isBetweenLevels) this.finishLevel();
    this.problemFound.emit({ code: 'noList', cause });
  }

  /** Play must go on here, so the solid fill stands in for a level that cannot be read. */
  async #enter(set: LevelSet, number: number, entry: Delivery['entry']): Promise<void> {
    const isLatest = this.#newRequest();
    const loader = this.#loader;
    try {
      const level = await set.load(number, loader);
      if (isLatest()) this.#deliver(set, number, level, entry);
    } catch (cause) {
      if (!isLatest()) return;
      // A loader that was set while the file was on its way may know its blocks.
      if (loader !== this.#loader) return this.#enter(set, number, entry);
      this.#deliver(set, number, solidFill(), entry, new SceneLoader());
      this.problemFound.emit({ code: 'levelReplaced', values: { level: number }, cause });
    }
  }

  async #replaceLevel(number: number, start: (level: Level) => void): Promise<void> {
    if (this.#game.status === 'loading') return;
    const isLatest = this.#newRequest();
    try {
      const level = await this.#set.load(number, this.#loader, true);
      if (isLatest()) start(level);
    } catch (cause) {
      if (isLatest()) this.problemFound.emit({ code: 'levelRefused', cause });
    }
  }

  #deliver(
    set: LevelSet,
    number: number,
    level: Level,
    entry: Delivery['entry'],
    loader = this.#loader,
  ): void {
    const background = set.background(number);
    this.#interlude.stop();
    this.#set = set;
    this.#game.startLevel({ level, number, count: set.count, background, entry, loader });
  }

  /** Returns a test for whether this request is still the one to answer. */
  #newRequest(): () => boolean {
    const request = ++this.#requests;
    return () => request === this.#requests && !this.isDestroyed;
  }
}
