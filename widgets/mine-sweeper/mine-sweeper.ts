import { DropInWidget, fireEvent, type Connection, type Widget } from 'slotkit';
import { createGameActions } from './actions.js';
import { ATTRIBUTES, readSetup, SETUP_ATTRIBUTES } from './attributes.js';
import type { Attributes } from './attributes.js';
import { GameController } from './controllers/game-controller.js';
import { difficultyOf } from './engine/presets.js';
import { FeatureLoader } from './feature-loader.js';
import { languages, type MineSweeperMessages } from './languages.js';
import type { GameResult, GameStatus, Hint } from './model.js';
import { GameView } from './view/game-view.js';
import { strings } from './view/strings.js';
import { wireEvents, wireFeatures, wireGame, wireLanguages, type GameParts } from './wiring.js';

export interface MineSweeperEventMap {
  'mines-start': CustomEvent<null>;
  'mines-end': CustomEvent<GameResult>;
  'mines-close': CustomEvent<null>;
  'mines-error': CustomEvent<{ message: string }>;
}

/**
 * Tiptoe, a game of Minesweeper in one tag.
 *
 * @tag mine-sweeper
 * @attr {string} lang - `en` or `ru`; by default the page's.
 * @fires {CustomEvent} mines-start - The first cell was opened.
 * @fires {CustomEvent<{ won: boolean, ms: number }>} mines-end - The game was won or lost.
 * @fires {CustomEvent} mines-close - The game was closed.
 * @fires {CustomEvent<{ message: string }>} mines-error - Some input was refused, or storage failed.
 * @csspart frame - The whole game.
 * @csspart toolbar - The row of tools.
 * @csspart counter - The display of mines left.
 * @csspart face - The button that starts a new game.
 * @csspart clock - The display of seconds.
 * @csspart no-guess - The sign that the board needs no guess.
 * @csspart board - The grid.
 * @csspart cell - Each cell, which also has its state as a part, such as `flag`.
 * @csspart message - The result under the board.
 * @csspart result - The figures of a finished game, and the verdict on a loss.
 * @csspart note - A hint, progress or a problem, under the board.
 * @cssprop --mines-cell-size - The side of a cell where there is room.
 * @cssprop --mines-min-cell-size - The side below which the board scrolls instead.
 * @cssprop --mines-max-height - The height beyond which the board scrolls.
 * @cssprop --mines-font - The font family.
 * @cssprop --mines-background - The colour of the frame.
 * @cssprop --mines-text - The colour of text.
 * @cssprop --mines-accent - The colour of focus rings and active buttons.
 * @cssprop --mines-closed - The colour of a closed cell.
 * @cssprop --mines-open - The colour of an open cell.
 */
export class MineSweeper extends DropInWidget.withAttributes(ATTRIBUTES) {
  static override className = 'MineSweeper';
  static override catalogue = strings;
  static override errorEvent = 'mines-error';

  /** Adds a language to every game, now and later. A missing message appears in English. */
  static addLanguage(language: string, messages: MineSweeperMessages): void {
    languages.add(language, messages);
  }

  /**
   * For the features. They all import this class for it, so a bundler keeps the plain game in one
   * chunk, which compresses better than several.
   * @internal
   */
  static partsOf(element: MineSweeper): GameParts {
    return element.#parts;
  }

  readonly #controller = new GameController(this);
  readonly #loader = new FeatureLoader(this);
  readonly #parts: GameParts;
  /** A game that never had a storage key loads nothing for it. */
  #hasStorage = false;
  #languages: Connection | null = null;

  constructor(parent: Widget | null = null) {
    super(parent);
    const { translator, pageWatcher } = this;
    const actions = createGameActions(translator.use(strings), this);
    this.#parts = {
      element: this,
      game: this.#controller,
      view: new GameView(translator, actions, this),
      actions,
      translator,
      pageWatcher,
      loader: this.#loader,
      attributes: () => this.attributeValues,
    };
    this.#controller.clock.hold();
    wireGame(this.#parts);
    wireFeatures(this.#parts);
    wireEvents(this.#parts);
  }

  // The player's actions

  newGame(): void {
    this.#game.newGame();
  }

  reveal(row: number, col: number): void {
    this.#move('reveal', row, col);
  }

  cycleMark(row: number, col: number): void {
    this.#move('cycleMark', row, col);
  }

  chord(row: number, col: number): void {
    this.#move('chord', row, col);
  }

  pause(): void {
    this.#game.pause();
  }

  resume(): void {
    this.#game.resume();
  }

  /** Takes back the last move, even one that lost. The game then sets no record. */
  undo(): void {
    this.#game.undo();
  }

  /**
   * Shows a hint. Resolves to `null` if the game is paused or over, or if it moves on before the
   * hint is found.
   */
  async hint(): Promise<Hint | null> {
    return (await this.#loader.slot('hints', 'hint')(this.#game.dealer.session)) ?? null;
  }

  /** Hides the game, which stops its clock, and fires `mines-close`. `show()` brings it back. */
  override close(): boolean {
    const wasOpen = !this.hidden;
    const isClosed = super.close();
    if (isClosed && wasOpen) fireEvent(this, 'mines-close');
    return isClosed;
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#parts.view.focus(options);
  }

  // The state of the game

  get status(): GameStatus {
    return this.#game.status;
  }

  /** Mines minus flags, which may be negative. */
  get minesLeft(): number {
    return this.#game.minesLeft;
  }

  get elapsedMs(): number {
    return this.#game.elapsedMs;
  }

  /** What the player sees, row by row. */
  get position(): string[] {
    return this.#game.position;
  }

  protected override valuesInForce(): Partial<Attributes> {
    const { size } = this.#controller;
    return { ...size, difficulty: difficultyOf(size) };
  }

  /** Attributes come in batches, so they may be set in any order, and several start one game. */
  protected override attributesChanged(changed: ReadonlySet<keyof Attributes>): void {
    const [values, game] = [this.attributeValues, this.#controller];
    const { seed, firstClick, noQuestionMarks } = values;
    const setup = readSetup(this, values, (name, advice) => this.refuseAttribute(name, advice));
    this.#parts.view.setAppearance(values);
    game.setRules({ seed: seed ?? undefined, firstClick, questionMarks: !noQuestionMarks });
    if (SETUP_ATTRIBUTES.some((name) => changed.has(name))) game.play(setup);
    if (changed.has('noGuess')) game.noGuess.setOn(values.noGuess);
    this.#hasStorage ||= !!values.storageKey;
    if (this.#hasStorage) this.#loader.post('storage', (storage) => storage.followPage());
  }

  protected override paintEvent(): void {
    if (!this.lang || strings.has(this.lang)) return;
    this.refuseAttribute('lang', 'Use en, ru or a language given to MineSweeper.addLanguage().');
  }

  protected override showEvent(): void {
    super.showEvent();
    this.#controller.clock.release();
    this.#languages = wireLanguages(this);
  }

  protected override hideEvent(): void {
    super.hideEvent();
    this.#controller.clock.hold();
    this.#languages?.disconnect();
  }

  /** The controller, brought up to date with the attributes. */
  get #game(): GameController {
    this.applyAttributes();
    return this.#controller;
  }

  #move(slot: 'reveal' | 'cycleMark' | 'chord', row: number, col: number): void {
    try {
      this.#game[slot]({ row, col });
    } catch (error) {
      this.reportProblem(`${slot}(): ${(error as Error).message}`);
    }
  }
}
