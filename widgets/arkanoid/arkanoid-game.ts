import { DropInWidget, type Widget } from 'slotkit';
import type { SceneLoader } from './engine/levels/scene-loader.js';
import { createObjects, type GameObjects } from './game-objects.js';
import type { ArkanoidStatus } from './state.js';
import hostStyles from './view/host.css?inline';
import { strings } from './view/strings.js';
import { wire } from './wiring.js';

const ATTRIBUTES = {
  /** The level to start at, from 1. Changing it starts a new game there. */
  level: { type: 'integer', min: 1, default: 1, isRepeatable: true },
  /** Any text. The same seed and the same moves give the same game. */
  seed: { type: 'text', default: '', trim: true },
  /** Silences the sound and the music. */
  muted: { type: 'boolean' },
  /** The URL of a JSON list of level files. */
  levels: { type: 'text', default: '', trim: true },
  /** The URL of the folder that holds `levels/`, `pictures/`, `fonts/` and `sounds/`. */
  assets: { type: 'text', default: '', trim: true },
  /** The name that saves, winners and settings are kept under. By default, `arkanoid`. */
  storageKey: { type: 'text', default: 'arkanoid', trim: true },
} as const;

/**
 * Comet Quarry, a brick breaker.
 *
 * @tag arkanoid-game
 *
 * @attr {string} lang - `en` or `ru`. By default, the page's language.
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
export class ArkanoidGame extends DropInWidget.withAttributes(ATTRIBUTES) {
  static override className = 'ArkanoidGame';
  static override styles = hostStyles;
  static override catalogue = strings;
  static override errorEvent = 'arkanoid-error';

  readonly #objects: GameObjects;
  #hasLevels = false;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.#objects = createObjects(this, this.translator, this.pageWatcher);
    wire(this, this.#objects);
  }

  get status(): ArkanoidStatus {
    return this.#current.game.status;
  }

  /** The points of this level. */
  get score(): number {
    return this.#current.game.standing.score;
  }

  /** The best level score since this game began. */
  get highScore(): number {
    return this.#current.game.standing.highScore;
  }

  /** The points of all levels so far. */
  get total(): number {
    return this.#current.game.standing.total;
  }

  get lives(): number {
    return this.#current.game.standing.lives;
  }

  /** Set an instance of a subclass to add kinds of block. */
  get sceneLoader(): SceneLoader {
    return this.#objects.levels.loader;
  }

  set sceneLoader(loader: SceneLoader) {
    // Not `instanceof`: a script tag's game also takes a loader from the `engine` entry.
    if (!(loader as Partial<SceneLoader> | null)?.createBlocks) {
      throw new TypeError('sceneLoader must be an instance of SceneLoader or of a subclass.');
    }
    this.#objects.levels.setLoader(loader);
  }

  /**
   * Starts a new game on the levels in a CSV file or an LBreakout set, given as text or as bytes.
   * A bad file rejects with the cause, and leaves the current game as it was.
   */
  async loadLevels(input: string | Uint8Array): Promise<void> {
    await this.#current.levels.open(input);
    this.#hasLevels = true;
  }

  /** Starts over from the first level. */
  newGame(): void {
    if (this.#hasLevels) this.#current.levels.newGame();
  }

  /** Does nothing unless the status is `playing`. */
  pause(): void {
    this.#current.game.pause();
  }

  /** Does nothing unless the status is `paused` and the game is shown, with no dialog over it. */
  resume(): void {
    if (this.isVisible && !this.#objects.view.isCovered) this.#current.game.resume();
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#objects.view.area.field.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.isDestroyed) return;
    this.#current.assets.setPlace(this.assets, this.baseURI);
    this.#objects.preferences.refresh();
    if (!this.#hasLevels) this.#playList();
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    super.attributeChangedCallback(name, before, after);
    if (name !== 'lang' || before === after || !this.#hasLevels || this.isDestroyed) return;
    // Once the game runs, a new `lang` is a later word than the player's stored choice.
    const { preferences } = this.#current;
    if (preferences.values.language) preferences.change('language', '');
  }

  /** @internal */
  override followPageLanguage(): void {
    const { language } = this.#objects.preferences.values;
    if (language) this.translator.setLanguage(strings.resolve(language));
    else super.followPageLanguage();
  }

  /** @internal */
  refuseLevel(highest: number): void {
    this.refuseAttribute('level', `Use a whole number from 1 to ${highest}.`);
  }

  protected override attributesChanged(changed: ReadonlySet<keyof typeof ATTRIBUTES>): void {
    const { assets, levels, preferences, storage } = this.#objects;
    const values = this.attributeValues;
    levels.setSeed(values.seed);
    storage.setKey(values.storageKey);
    preferences.setMutedByPage(values.muted);
    if (!this.#hasLevels) return;
    if (changed.has('assets')) assets.setPlace(values.assets, this.baseURI);
    if (changed.has('levels') || (changed.has('assets') && !values.levels)) this.#playList();
    else if (changed.has('level') || changed.has('seed')) levels.newGameAt(values.level);
  }

  protected override valuesInForce(): { level: number } {
    return { level: this.#objects.game.standing.level };
  }

  /** The game's objects, once they have heard of every attribute. */
  get #current(): GameObjects {
    this.applyAttributes();
    return this.#objects;
  }

  #playList(): void {
    const { levels, level } = this.attributeValues;
    this.#hasLevels = true;
    this.#objects.levels.playList(levels, level);
  }
}
