import {
  connect,
  Label,
  Shortcut,
  Signal,
  VBoxLayout,
  Widget,
  type Translator,
  type UiText,
} from 'slotkit';
import type { Size } from '../engine/grid.js';
import { DIFFICULTIES, PRESETS } from '../engine/presets.js';
import type { GameResult, GameStatus } from '../model.js';
import { Announcer } from './announcer.js';
import { BoardArea } from './board-area.js';
import { Board } from './board.js';
import styles from './game-view.css?inline';
import { StatusBar } from './status-bar.js';
import { strings, type GameTr } from './strings.js';
import themes from './themes.css?inline';
import { ToolBar } from './tool-bar.js';

export type Theme = 'auto' | 'light' | 'dark' | 'classic';

export interface Appearance {
  readonly theme: Theme;
  readonly hasTools: boolean;
  readonly isClosable: boolean;
}

/** The game's main window. It lays the views out, and gathers buttons and keys into signals. */
export class GameView extends Widget {
  static override className = 'GameView';
  static override styles = [themes, styles];

  readonly sizeChosen = new Signal<Size>(this);
  readonly newGameRequested = new Signal(this);
  readonly pauseToggled = new Signal(this);
  readonly undoRequested = new Signal(this);
  readonly problemFound = new Signal<string>(this);
  readonly toolBar: ToolBar;
  readonly statusBar: StatusBar;
  readonly board: Board;
  readonly announcer: Announcer;

  readonly #translator: Translator;
  readonly #tr: GameTr;
  readonly #boardArea: BoardArea;
  readonly #message = new Label();

  constructor(translator: Translator, parent: Widget) {
    super(parent);
    const tr = (this.#tr = translator.use(strings));
    this.#translator = translator;
    this.toolBar = new ToolBar(tr);
    this.statusBar = new StatusBar(tr);
    this.board = new Board(null, tr);
    this.#boardArea = new BoardArea(this.board, tr);
    this.announcer = new Announcer(tr);
    this.announcer.setParent(this);

    this.part.add('frame');
    this.#message.part.add('message');
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('title'));
    this.setFocusPolicy('ClickFocus');

    const layout = new VBoxLayout(this);
    layout.setSpacing(10);
    for (const row of [this.toolBar, this.statusBar, this.#boardArea, this.#message]) {
      layout.addWidget(row);
    }
    this.#connectControls();
  }

  setAppearance({ theme, hasTools, isClosable }: Appearance): void {
    this.dataset.theme = theme;
    this.toolBar.setContents(hasTools, isClosable);
  }

  showStatus(status: GameStatus): void {
    const wasPaused = this.dataset.status === 'paused';
    this.dataset.status = status;
    // A button that is disabled while it has the focus would take the keyboard out of the game.
    const pauseHadFocus = this.toolBar.pauseButton.matches(':focus-within');
    this.toolBar.showStatus(status);
    this.statusBar.showStatus(status);
    this.board.setFrozen(status !== 'ready' && status !== 'playing');
    this.#boardArea.setCovered(status === 'paused');
    this.#message.hide();
    if (pauseHadFocus && !this.toolBar.pauseButton.isEnabled) this.focus({ preventScroll: true });
    if (status === 'paused') this.announcer.setText(() => this.#tr('paused'));
    else if (wasPaused && status === 'playing') this.announcer.setText('');
  }

  showResult({ won, ms }: GameResult): void {
    const seconds = (): string =>
      (Math.floor(ms / 100) / 10).toLocaleString(this.#translator.language);
    this.showMessage(() => (won ? this.#tr('won', { seconds: seconds() }) : this.#tr('lost')));
  }

  /** Shows a text under the board, and has a screen reader say it. */
  showMessage(text: UiText): void {
    this.#message.setText(text);
    this.#message.show();
    this.announcer.setText(text);
  }

  showLoadFailure(error: unknown): void {
    this.showMessage(() => this.#tr('loadFailed'));
    this.problemFound.emit(String(error));
  }

  async askForSize(current: Size): Promise<void> {
    const dialogs = await this.#load(import('./custom-dialog.js'));
    const size = await dialogs?.CustomDialog.ask(current, this.#translator, this);
    if (size) this.sizeChosen.emit(size);
  }

  async showHelp(): Promise<void> {
    const dialogs = await this.#load(import('./help-dialog.js'));
    await dialogs?.HelpDialog.open(this.#translator, this);
  }

  override focus(options?: FocusOptions): void {
    this.#boardArea.focus(options);
  }

  protected override paintEvent(): void {
    this.lang = this.#translator.language;
  }

  #connectControls(): void {
    const { toolBar, statusBar, board } = this;
    connect(toolBar, 'sizeChosen', this, 'sizeChosen');
    connect(toolBar, 'customRequested', this, 'askForSize');
    connect(toolBar.flagButton, 'toggled', board, 'setFlagMode');
    connect(toolBar.pauseButton, 'clicked', this, 'pauseToggled');
    connect(statusBar.face, 'clicked', this, 'newGameRequested');
    connect(board, 'pressedChanged', statusBar, 'setWary');
    connect(this.#boardArea.cover, 'clicked', this, 'pauseToggled');

    connect(new Shortcut('N', this), 'activated', this, 'newGameRequested');
    connect(new Shortcut('P', this), 'activated', this, 'pauseToggled');
    connect(new Shortcut('Ctrl+Z', this), 'activated', this, 'undoRequested');
    connect(new Shortcut('H', this), 'activated', toolBar.hintButton, 'clicked');
    connect(new Shortcut('M', this), 'activated', toolBar.menuButton, 'clicked');
    connect(new Shortcut('F1', this), 'activated', this, 'showHelp');
    DIFFICULTIES.forEach((name, i) => {
      const choosePreset = (): void => this.sizeChosen.emit(PRESETS[name]);
      connect(new Shortcut(String(i + 1), this), 'activated', this, choosePreset);
    });
  }

  /** Waits for a part that loads on first use. If the network fails, the game goes on without it. */
  async #load<Part>(loading: Promise<Part>): Promise<Part | undefined> {
    try {
      const part = await loading;
      return this.isVisible ? part : undefined;
    } catch (error) {
      this.showLoadFailure(error);
      return undefined;
    }
  }
}
