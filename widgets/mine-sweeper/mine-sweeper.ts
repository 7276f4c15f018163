import { connect, disconnect, type Widget } from 'slotkit';
import { DropInWidget } from '../common/drop-in-widget.js';
import { FileDrop } from '../common/file-drop.js';
import { AssistantLoader } from './assistant-loader.js';
import { OTHER_ATTRIBUTES, readOptions, SETUP_ATTRIBUTES, type Options } from './attributes.js';
import type { FirstClick } from './engine/minefield.js';
import { difficultyOf, type Difficulty } from './engine/presets.js';
import { GameController } from './game-controller.js';
import { languages, type MineSweeperMessages } from './languages.js';
import type { GameResult, GameStatus, Hint } from './model.js';
import { PageReporter } from './page-reporter.js';
import { PasteWatcher } from './paste-watcher.js';
import { GameView, type Theme } from './view/game-view.js';
import { strings } from './view/strings.js';
import { wire, wireAssistant, wireReporter } from './wiring.js';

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
 * @attr {string} difficulty - `easy`, `normal` or `hard`.
 * @attr {number} rows - From 1 to 1000.
 * @attr {number} cols - From 1 to 1000.
 * @attr {number} mines - From 0 to one less than the cells.
 * @attr {string} seed - The same seed, size and first click give the same board.
 * @attr {string} board - A fixed layout: rows of `.` and `*`, split by `/`.
 * @attr {string} first-click - `opening` or `safe`.
 * @attr {boolean} no-guess - Lays boards that logic alone solves.
 * @attr {boolean} no-question-marks - A second mark clears a flag.
 * @attr {boolean} no-toolbar - Hides the toolbar.
 * @attr {boolean} closable - Shows a close button.
 * @attr {string} theme - `auto`, `light`, `dark` or `classic`.
 * @attr {string} lang - `en` or `ru`; by default the page's.
 * @attr {string} storage-key - Keeps the game, the settings and the records under this name.
 * @attr {string} share-url - A page that opens `#board=ROWS`. The menu then offers a link to it.
 * @fires {CustomEvent} mines-start - The first cell was opened.
 * @fires {CustomEvent<{ won: boolean, ms: number }>} mines-end - The game was won or lost.
 * @fires {CustomEvent} mines-close - The game was closed.
 * @fires {CustomEvent<{ message: string }>} mines-error - Some input was refused, or storage failed.
 * @csspart frame - The whole game.
 * @csspart toolbar - The row of tools.
 * @csspart counter - The display of mines left.
 * @csspart face - The button that starts a new game.
 * @csspart clock - The display of seconds.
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
export class MineSweeper extends DropInWidget {
  static override className = 'MineSweeper';
  static override observedAttributes = ['hidden', 'lang', ...SETUP_ATTRIBUTES, ...OTHER_ATTRIBUTES];

  /** Adds a language to every game, now and later. A missing message appears in English. */
  static addLanguage(language: string, messages: Partial<MineSweeperMessages>): void {
    languages.add(language, messages);
  }

  readonly #controller = new GameController(this);
  readonly #view = new GameView(this.translator, this);
  readonly #assistant = new AssistantLoader(this, this.#controller, this.#view, this.translator);
  readonly #reporter = new PageReporter(this);
  readonly #pasteWatcher = new PasteWatcher(this, this.#view);
  /** `undefined` when an attribute has changed since they were read. */
  #lastOptions: Options | undefined;
  #needsNewGame = true;
  #reportedProblems: readonly string[] = [];

  constructor(parent: Widget | null = null) {
    super(strings, parent);
    const [view, game] = [this.#view, this.#controller];
    game.setSuspended(true);
    wire(view, game);
    wireAssistant(view, game, this.#assistant);
    wireReporter(view, game, this.#reporter);
    connect(view.toolBar.hintButton, 'clicked', this, 'hint');
    connect(view.toolBar.closeButton, 'clicked', this, 'close');
    connect(this.pageWatcher, 'pageHidden', game, 'pause');
    connect(this.#pasteWatcher, 'pasted', this.#assistant, 'open');
    connect(new FileDrop(this), 'fileDropped', this.#assistant, 'open');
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
  hint(): Promise<Hint | null> {
    this.#options();
    return this.#assistant.hint();
  }

  /** Hides the game, which stops its clock, and fires `mines-close`. `show()` brings it back. */
  override close(): boolean {
    const wasOpen = !this.hidden;
    const isClosed = super.close();
    if (isClosed && wasOpen) this.#reporter.reportClose();
    return isClosed;
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#view.focus(options);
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

  // Each of these sets its attribute, and reads as the value in force.

  get difficulty(): Difficulty {
    return difficultyOf(this.#game.size) ?? this.#options().difficulty;
  }
  set difficulty(value: Difficulty | 'beginner' | 'intermediate' | 'expert' | null) {
    this.reflect('difficulty', value);
  }

  get rows(): number {
    return this.#game.size.rows;
  }
  set rows(value: number | null) {
    this.reflect('rows', value);
  }

  get cols(): number {
    return this.#game.size.cols;
  }
  set cols(value: number | null) {
    this.reflect('cols', value);
  }

  get mines(): number {
    return this.#game.size.mines;
  }
  set mines(value: number | null) {
    this.reflect('mines', value);
  }

  get seed(): string | null {
    return this.getAttribute('seed');
  }
  set seed(value: string | number | null) {
    this.reflect('seed', value);
  }

  get board(): string | null {
    return this.getAttribute('board');
  }
  set board(value: string | readonly string[] | null) {
    this.reflect('board', value instanceof Array ? value.join('/') : value);
  }

  get firstClick(): FirstClick {
    return this.#options().rules.firstClick;
  }
  set firstClick(value: FirstClick | null) {
    this.reflect('first-click', value);
  }

  get theme(): Theme {
    return this.#options().appearance.theme;
  }
  set theme(value: Theme | null) {
    this.reflect('theme', value);
  }

  get storageKey(): string | null {
    return this.getAttribute('storage-key');
  }
  set storageKey(value: string | null) {
    this.reflect('storage-key', value);
  }

  get shareUrl(): string | null {
    return this.getAttribute('share-url');
  }
  set shareUrl(value: string | null) {
    this.reflect('share-url', value);
  }

  get noGuess(): boolean {
    return this.hasAttribute('no-guess');
  }
  set noGuess(value: boolean) {
    this.reflectFlag('no-guess', value);
  }

  get noQuestionMarks(): boolean {
    return this.hasAttribute('no-question-marks');
  }
  set noQuestionMarks(value: boolean) {
    this.reflectFlag('no-question-marks', value);
  }

  get noToolbar(): boolean {
    return this.hasAttribute('no-toolbar');
  }
  set noToolbar(value: boolean) {
    this.reflectFlag('no-toolbar', value);
  }

  get closable(): boolean {
    return this.hasAttribute('closable');
  }
  set closable(value: boolean) {
    this.reflectFlag('closable', value);
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    super.attributeChangedCallback(name, before, after);
    if (before === after) return;
    if (name === 'no-guess') this.#controller.noGuess = this.noGuess;
    this.#needsNewGame ||= SETUP_ATTRIBUTES.includes(name);
    this.#lastOptions = undefined;
    this.update();
  }

  protected override paintEvent(): void {
    this.#options();
  }

  protected override showEvent(): void {
    super.showEvent();
    this.#controller.setSuspended(false);
    this.#pasteWatcher.start();
    connect(languages, 'added', this, 'followPageLanguage');
  }

  protected override hideEvent(): void {
    super.hideEvent();
    this.#controller.setSuspended(true);
    this.#pasteWatcher.stop();
    disconnect(languages, 'added', this);
  }

  /** The controller, brought up to date with the attributes. */
  get #game(): GameController {
    this.#options();
    return this.#controller;
  }

  /**
   * Attributes are read together, at the next paint or the next use. So they may be set in any
   * order, and several changes start one game.
   */
  #options(): Options {
    if (this.#lastOptions) return this.#lastOptions;
    const options = (this.#lastOptions = readOptions(this, (language) => strings.has(language)));
    this.#view.setAppearance(options.appearance);
    this.#controller.setRules(options.rules);
    if (this.#needsNewGame) this.#controller.play(options.setup);
    this.#needsNewGame = false;
    for (const problem of options.problems) {
      if (!this.#reportedProblems.includes(problem)) this.#reporter.reportProblem(problem);
    }
    this.#reportedProblems = options.problems;
    this.#assistant.followStorageKey(this.storageKey);
    return options;
  }

  #move(slot: 'reveal' | 'cycleMark' | 'chord', row: number, col: number): void {
    try {
      this.#game[slot]({ row, col });
    } catch (error) {
      this.#reporter.reportProblem(`${slot}(): ${(error as Error).message}`);
    }
  }
}
