import { BaseObject, connect, Signal, Timer } from 'slotkit';
import { freshSeed } from '../common/engine/random.js';
import type { Assets } from './assets.js';
import type { Checkpoint } from './engine/campaign.js';
import { solidFill, type Level } from './engine/levels/level.js';
import { SceneLoader } from './engine/levels/scene-loader.js';
import type { Delivery, GameController } from './game-controller.js';
import { listedLevels, openedLevels, SOLID_FILL, type LevelSet } from './level-sets.js';
import type { SavedGame } from './stored-formats.js';
import type { Problem } from './state.js';

/** Long enough to see the last block go. */
const INTERLUDE_MS = 1200;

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
  /** An empty seed gives each game a new one. */
  seed = '';
  readonly #game: GameController;
  readonly #assets: Assets;
  readonly #interlude = new Timer(this);
  #loader = new SceneLoader();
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
    return this.#set.id === `list:${this.#listUrl}`;
  }

  get loader(): SceneLoader {
    return this.#loader;
  }

  /** It builds every level from the next one on, and this one too if play has not begun. */
  setLoader(loader: SceneLoader): void {
    this.#loader = loader;
    this.loaderChanged.emit(loader);
    if (this.#game.status === 'ready' && this.#game.standing.score === 0) void this.reloadLevel();
  }

  /** Starts a new game on a JSON list of level files. An empty `url` means our own list. */
  playList(url = this.#listUrl, from: Partial<Checkpoint> = {}): void {
    this.#listUrl = url;
    void this.#startGame(listedLevels(url, this.#assets), from);
  }

  playSet(set: LevelSet): Promise<void> {
    return this.#startGame(Promise.resolve(set), {});
  }

  playSolidFill(): void {
    void this.playSet(SOLID_FILL);
  }

  /** Starts a new game on a file's levels. A bad file is reported, rejects and changes nothing. */
  async open(source: string | Uint8Array | Blob): Promise<void> {
    const opening = ++this.#openings.asked;
    try {
      const set = await openedLevels(source, this.#loader);
      if (opening < this.#openings.accepted) return;
      this.#openings.accepted = opening;
      await this.playSet(set);
    } catch (cause) {
      this.problemFound.emit({ code: 'levelRefused', cause });
      throw cause;
    }
  }

  openFile(file: File | null): void {
    // The player is told the cause through `problemFound`.
    if (file) this.open(file).catch(() => undefined);
  }

  newGame(): void {
    this.newGameAt(1);
  }

  newGameAt(level: number): void {
    void this.#startGame(this.#wanted, { level });
  }

  /** A save needs its own levels: the page's list, or the file that is open. */
  continueFrom({ levels, name, checkpoint }: SavedGame): void {
    const set = [this.#set, SOLID_FILL].find(({ id }) => id === levels);
    if (set && checkpoint.level <= set.count)
      void this.#startGame(Promise.resolve(set), checkpoint);
    else if (!set && levels === `list:${this.#listUrl}`) this.playList(this.#listUrl, checkpoint);
    else this.problemFound.emit({ code: 'otherLevels', values: { name: name.en } });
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
    return this.#replaceLevel(number, (level) => this.#deliver(this.#set, number, level, 'jump'));
  }

  /** Reads this level's file again and starts it over. If that fails, the level goes on. */
  reloadLevel(): Promise<void> {
    const { level: number } = this.#game.standing;
    return this.#replaceLevel(number, (level) => this.#game.restartLevel(level, this.#loader));
  }

  restartLevel(): void {
    if (this.#game.status !== 'loading') this.#game.restartLevel();
  }

  async #startGame(wanted: Promise<LevelSet>, from: Partial<Checkpoint>): Promise<void> {
    const isLatest = this.#newRequest();
    this.#wanted = wanted;
    this.#interlude.stop();
    this.#game.setLoading(true);
    const set = await wanted.catch(async (cause: unknown) => {
      if (isLatest()) await this.#doWithoutList(cause);
    });
    if (!set || !isLatest()) return;
    const { level = 1 } = from;
    const exists = Number.isInteger(level) && level >= 1 && level <= set.count;
    await this.#enter(set, exists ? level : 1, { seed: this.seed || freshSeed(), from });
    if (!exists) this.levelMissed.emit(set.count);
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
      // A browser refuses to read a chosen file again once it has changed on the disk.
      const code = cause instanceof DOMException ? 'fileChanged' : 'levelRefused';
      if (isLatest()) this.problemFound.emit({ code, cause });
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
