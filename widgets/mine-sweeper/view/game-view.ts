import { Label, Signal, ToolBar, ToolButton, VBoxLayout, Widget } from 'slotkit';
import type { Action, Translator, UiText, WidgetKeyEvent } from 'slotkit';
import { clickOnce } from '../../common/click-once.js';
import type { GameActions } from '../actions.js';
import type { GameResult, GameStatus } from '../model.js';
import { Announcer } from './announcer.js';
import { BoardArea } from './board-area.js';
import { Board } from './board.js';
import styles from './game-view.css?inline';
import { Scoreboard } from './scoreboard.js';
import { SizeList } from './size-list.js';
import { strings, type GameTr } from './strings.js';
import themes from './themes.css?inline';

export interface Appearance {
  readonly theme: string;
  readonly noToolbar: boolean;
  readonly closable: boolean;
}

/** Sticking ignores transforms, so on a slide it would put the panels over the middle of the board. */
const isTransformed = (node: HTMLElement | null): boolean =>
  !!node &&
  (getComputedStyle(node).transform !== 'none' || isTransformed(node.offsetParent as HTMLElement));

/** The game's main window. It lays the views out, and shows the actions. */
export class GameView extends Widget {
  static override className = 'GameView';
  static override styles = [themes, styles];

  /** Carries, in English, a problem that the player has been told of. */
  readonly problemFound = new Signal<string>(this);
  readonly toolBar = new ToolBar(() => this.#tr('title'));
  readonly noGuessSign = new Label(() => this.#tr('noGuessSign'));
  readonly loadFailure = new Label(() => this.#tr('loadFailed'));
  /** Holds the panels under the board. */
  readonly footer = new Widget();
  readonly sizeList: SizeList;
  readonly scoreboard: Scoreboard;
  readonly board: Board;
  readonly boardArea: BoardArea;
  readonly announcer: Announcer;

  readonly #translator: Translator;
  readonly #tr: GameTr;
  readonly #actions: GameActions;
  readonly #sizeListAction: Action;
  readonly #panels = new VBoxLayout(this.footer);
  readonly #result = new Label();

  constructor(translator: Translator, actions: GameActions, parent: Widget) {
    super(parent);
    const tr = (this.#tr = translator.use(strings));
    this.#translator = translator;
    this.#actions = actions;
    this.sizeList = new SizeList(tr);
    this.scoreboard = new Scoreboard(tr, actions.newGame);
    this.board = new Board(null, tr);
    this.boardArea = new BoardArea(this.board, tr);
    this.announcer = new Announcer(tr, this);

    this.part.add('frame');
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('title'));
    this.setFocusPolicy('ClickFocus');
    this.addActions(Object.values(actions));
    this.toolBar.part.add('toolbar');
    this.#sizeListAction = this.toolBar.addWidget(this.sizeList);
    this.toolBar.addStretch();

    this.noGuessSign.part.add('no-guess');
    clickOnce(this.boardArea.cover);

    const { footer } = this;
    footer.classList.add('footer');
    for (const message of [this.#result, this.loadFailure]) {
      message.part.add('message');
      this.addPanel(message);
    }
    const layout = new VBoxLayout(this);
    layout.setSpacing(10);
    for (const row of [this.toolBar, this.scoreboard, this.noGuessSign, this.boardArea, footer]) {
      layout.addWidget(row);
    }
  }

  /** Adds a panel under the board, hidden at first. One that shows stays on the screen. */
  addPanel(panel: Widget): void {
    panel.hide();
    this.#panels.addWidget(panel);
  }

  /** If the panel has the focus, the board gets it. */
  hidePanel(panel: Widget): void {
    if (panel.hasFocusWithin) this.focus({ preventScroll: true });
    panel.hide();
  }

  /** Without the tools their keys still work, so the buttons go and the actions stay. */
  setAppearance({ theme, noToolbar, closable }: Appearance): void {
    const { flagMode, pause, hint, menu, close } = this.#actions;
    const tools = [flagMode, pause, hint, menu];
    this.dataset.theme = theme;
    this.toggleAttribute('data-no-tools', noToolbar);
    this.#sizeListAction.setVisible(!noToolbar);
    close.setVisible(closable);
    for (const tool of tools) this.toolBar.removeAction(tool);
    this.toolBar.addActions(noToolbar ? [close] : [...tools, close]);
    this.toolBar.setVisible(!noToolbar || closable);
    this.showMenuOpen(false);
  }

  /** The menu loads on first use, so its button has none that would speak for it. */
  showMenuOpen(isOpen: boolean): void {
    const button = this.toolBar.widgetForAction(this.#actions.menu);
    if (!(button instanceof ToolButton)) return;
    button.native.ariaHasPopup = 'menu';
    button.native.ariaExpanded = String(isOpen);
  }

  showStatus(status: GameStatus): void {
    const { pause, hint } = this.#actions;
    const wasPaused = this.dataset.status === 'paused';
    const takesMoves = status === 'ready' || status === 'playing';
    const isInProgress = status === 'playing' || status === 'paused';
    this.dataset.status = status;
    pause.setChecked(status === 'paused');
    pause.setEnabled(isInProgress);
    hint.setEnabled(takesMoves);
    this.sizeList.setGameAtStake(isInProgress);
    this.scoreboard.showStatus(status);
    this.board.setFrozen(!takesMoves);
    this.boardArea.setCovered(status === 'paused');
    this.#result.hide();
    if (status === 'paused') this.announcer.setText(() => this.#tr('paused'));
    else if (wasPaused && status === 'playing') this.announcer.setText('');
  }

  showResult({ won, ms }: GameResult): void {
    const seconds = (): string =>
      (Math.floor(ms / 100) / 10).toLocaleString(this.#translator.language);
    const text = (): string => (won ? this.#tr('won', { seconds: seconds() }) : this.#tr('lost'));
    this.#result.setText(text);
    this.showPanel(this.#result, text);
  }

  showLoadFailure(): void {
    this.showPanel(this.loadFailure, () => this.#tr('loadFailed'));
    this.reportProblem(strings.translate('en', 'loadFailed'));
  }

  /** A screen reader says `text`. */
  showPanel(panel: Widget, text: UiText): void {
    this.footer.toggleAttribute('data-sticky', !isTransformed(this));
    panel.show();
    this.announcer.setText(text);
  }

  reportProblem(english: string): void {
    this.problemFound.emit(english);
  }

  override focus(options?: FocusOptions): void {
    this.boardArea.focus(options);
  }

  /** A command's key is the game's even while it is disabled: H after a loss turns no slide. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { altKey, ctrlKey, metaKey } = event.native;
    const key = (ctrlKey || metaKey ? 'Ctrl+' : '') + event.keyName;
    const isOwn = Object.values(this.#actions).some(({ shortcut }) => shortcut === key);
    if (altKey || !isOwn) event.ignore();
  }

  protected override paintEvent(): void {
    this.lang = this.#translator.language;
  }
}
