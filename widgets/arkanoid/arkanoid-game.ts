import { connect, type Widget } from 'slotkit';
import { DropInWidget } from '../common/drop-in-widget.js';
import type { SceneLoader } from './engine/levels/scene-loader.js';
import { createParts, type Parts } from './parts.js';
import type { ArkanoidStatus } from './state.js';
import hostStyles from './view/host.css?inline';
import { strings } from './view/strings.js';
import { wire } from './wiring.js';

/**
 * Comet Quarry, a brick breaker.
 *
 * @tag arkanoid-game
 *
 * @attr {number} level - The level to start at, from 1. Changing it starts a new game there.
 * @attr {string} seed - Any text. The same seed and the same moves give the same game.
 * @attr {string} lang - `en` or `ru`. By default, the page's language.
 * @attr {boolean} muted - Silences the sound and the music.
 * @attr {string} levels - The URL of a JSON list of level files.
 * @attr {string} assets - The URL of the folder that holds `levels/`, `pictures/`, `fonts/` and `sounds/`.
 * @attr {string} storage-key - The name that saves, winners and settings are kept under. By default, `arkanoid`.
 *
 * @fires {CustomEvent<{ level: number, name: string }>} arkanoid-level - A level has started, or started over.
 * @fires {CustomEvent<{ won: boolean, total: number }>} arkanoid-end - The game is won or lost.
 * @fires {CustomEvent<{ message: string }>} arkanoid-error - A file, a value or the storage could not be used.
 *
 * @csspart field - The square playing field.
 * @csspart paddle - The tug's scoop.
 * @csspart ball - Each ball.
 * @csspart block - Each block that stands.
 * @csspart prize - Each falling prize.
 */
export class ArkanoidGame extends DropInWidget {
  static override className = 'ArkanoidGame';
  static override styles = hostStyles;
  static override observedAttributes = [
    ...DropInWidget.observedAttributes,
    ...['level', 'seed', 'muted', 'levels', 'assets', 'storage-key'],
  ];

  readonly #parts: Parts;
  #hasLevels = false;

  constructor(parent: Widget | null = null) {
    super(strings, parent);
    this.#parts = createParts(this, this.translator);
    wire(this, this.#parts);
    connect(this.pageWatcher, 'pageHidden', this.#parts.cabinet.input, 'letGo');
  }

  get status(): ArkanoidStatus {
    return this.#parts.game.status;
  }

  /** The points of this level. */
  get score(): number {
    return this.#parts.game.standing.score;
  }

  /** The best level score since this game began. */
  get highScore(): number {
    return this.#parts.game.standing.highScore;
  }

  /** The points of all levels so far. */
  get total(): number {
    return this.#parts.game.standing.total;
  }

  get lives(): number {
    return this.#parts.game.standing.lives;
  }

  /** The level in play, from 1. Setting it starts a new game at that level. */
  get level(): number {
    return this.#parts.game.standing.level;
  }

  set level(level: number) {
    this.reflect('level', level);
  }

  get seed(): string {
    return this.#text('seed');
  }

  set seed(seed: string) {
    this.reflect('seed', seed);
  }

  get muted(): boolean {
    return this.hasAttribute('muted');
  }

  set muted(muted: boolean) {
    this.reflectFlag('muted', muted);
  }

  get levels(): string {
    return this.#text('levels');
  }

  set levels(url: string) {
    this.reflect('levels', url);
  }

  get assets(): string {
    return this.#text('assets');
  }

  set assets(url: string) {
    this.reflect('assets', url);
  }

  get storageKey(): string {
    return this.#text('storage-key') || 'arkanoid';
  }

  set storageKey(key: string) {
    this.reflect('storage-key', key);
  }

  /** Set an instance of a subclass to add kinds of block. */
  get sceneLoader(): SceneLoader {
    return this.#parts.levels.loader;
  }

  set sceneLoader(loader: SceneLoader) {
    // Not `instanceof`: a script tag's game also takes a loader from the `engine` entry.
    if (!(loader as Partial<SceneLoader> | null)?.createBlocks) {
      throw new TypeError('sceneLoader must be an instance of SceneLoader or of a subclass.');
    }
    this.#parts.levels.setLoader(loader);
  }

  /**
   * Starts a new game on the levels in a CSV file or an LBreakout set, given as text or as bytes.
   * A bad file rejects with the cause, and leaves the current game as it was.
   */
  async loadLevels(input: string | Uint8Array): Promise<void> {
    await this.#parts.levels.open(input);
    this.#hasLevels = true;
  }

  /** Starts over from the first level. */
  newGame(): void {
    if (this.#hasLevels) this.#parts.levels.newGame();
  }

  /** Does nothing unless the status is `playing`. */
  pause(): void {
    this.#parts.game.pause();
  }

  /** Does nothing unless the status is `paused` and the game is shown. */
  resume(): void {
    if (this.isVisible) this.#parts.game.resume();
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#parts.cabinet.field.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.isDestroyed) return;
    this.#parts.assets.setFolder(this.assets);
    this.#parts.records.refresh();
    if (!this.#hasLevels) this.#playList();
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    const { assets, levels, records } = this.#parts;
    super.attributeChangedCallback(name, before, after);
    if (this.isDestroyed || (before === after && name !== 'level')) return;
    levels.seed = this.seed;
    if (name === 'storage-key') records.setStorageKey(this.storageKey);
    if (name === 'muted') records.refresh();
    if (!this.#hasLevels) return;
    // Once the game runs, a new `lang` is a later word than the player's stored choice.
    if (name === 'lang' && records.preferences.language) records.setPreferences({ language: '' });
    if (name === 'assets') assets.setFolder(this.assets);
    if (name === 'levels' || (name === 'assets' && !this.levels)) this.#playList();
    if (name === 'level' || name === 'seed') levels.newGameAt(this.#firstLevel());
  }

  protected override hideEvent(): void {
    super.hideEvent();
    this.#parts.cabinet.input.letGo();
    this.#parts.sound.sleep();
  }

  /** @internal */
  override followPageLanguage(): void {
    const { language } = this.#parts.records.preferences;
    if (language) this.translator.setLanguage(strings.resolve(language));
    else super.followPageLanguage();
  }

  #playList(): void {
    this.#hasLevels = true;
    this.#parts.levels.playList(this.levels, { level: this.#firstLevel() });
  }

  #firstLevel(): number {
    return Number(this.#text('level') || 1);
  }

  #text(attribute: string): string {
    return this.getAttribute(attribute)?.trim() ?? '';
  }
}
