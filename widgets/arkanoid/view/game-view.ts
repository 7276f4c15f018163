import { connect, FileDrop, HBoxLayout, Signal, VBoxLayout, Widget } from 'slotkit';
import type { Dialog, Translator, WidgetResizeEvent } from 'slotkit';
import type { GameActions } from '../actions.js';
import type { Assets } from '../assets.js';
import type { Problem } from '../problems.js';
import type { ArkanoidStatus } from '../state.js';
import { buttonFor } from './controls.js';
import { EndScreen } from './end-screen.js';
import styles from './game-view.css?inline';
import { addFonts, preloadPrizes, setPictures } from './look.js';
import { Notice } from './notice.js';
import { PlayArea } from './play-area.js';
import { StatusPanel } from './status-panel.js';
import { strings } from './strings.js';

/** From this width on, the panel stands beside the field and not under it. */
const WIDE = 600;
/** The same for a low window, such as a phone held sideways. */
const WIDE_IF_LOW = 500;
const MARGIN = 8;

/** While one is open, problems are shown in it, which is where the player is looking. */
export type ProblemDialog = Dialog & { showProblem(problem: Problem): void };

/** All that is seen of the game. */
export class GameView extends Widget {
  static override className = 'GameView';
  static override styles = styles;

  /** The player has clicked, tapped or pressed a key in the game, so sound may start. */
  readonly touched = new Signal(this);
  /** The game is hidden, or has left the page. */
  readonly vanished = new Signal(this);
  /** The view has a new width. */
  readonly resized = new Signal<number>(this);
  readonly fileDrop = new FileDrop(this);
  readonly area: PlayArea;
  readonly endScreen: EndScreen;
  readonly notice: Notice;
  readonly panel: StatusPanel;
  readonly #translator: Translator;
  readonly #assets: Assets;
  #dialog: ProblemDialog | undefined;
  /** Held, so that the browser keeps them at hand. */
  readonly #prizePictures: HTMLImageElement[] = [];

  constructor(translator: Translator, actions: GameActions, assets: Assets, parent: Widget) {
    super(parent);
    const tr = translator.use(strings);
    this.#translator = translator;
    this.#assets = assets;
    this.area = new PlayArea(translator, this);
    this.area.field.addAction(actions.sound);
    this.area.banner.addButton(buttonFor(actions.continueFrom));
    this.endScreen = new EndScreen(tr, actions, this.area);
    this.notice = new Notice(translator, [actions.solidFill, actions.mainLevels], this.area);
    this.panel = new StatusPanel(translator, actions, this.area, this);
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('title'));
    // Queued, because a browser reports an error if a size changes while it is reporting sizes.
    connect(this, 'resized', this, 'fitWidth', { type: 'queued' });
    for (const type of ['keydown', 'mousedown', 'pointerup']) {
      this.addEventListener(type, (event) => event.isTrusted && this.touched.emit(), true);
    }
  }

  /** Whether a dialog or the menu is open. */
  get isCovered(): boolean {
    return this.querySelector('dialog[open], :popover-open') !== null;
  }

  /** Shows a dialog, and deletes it when it has closed. */
  async showDialog(dialog: ProblemDialog): Promise<void> {
    this.#dialog = dialog;
    await dialog.exec();
    dialog.deleteLater();
  }

  showProblem(problem: Problem): void {
    (this.#dialog?.isVisible ? this.#dialog : this.notice).showProblem(problem);
  }

  loadLook(): void {
    addFonts(this.ownerDocument, this.#assets);
    setPictures(this, this.#assets);
  }

  /** A launch clears the notice away. */
  setStatus(status: ArkanoidStatus): void {
    if (status !== 'playing') return;
    this.notice.hide();
    // A font or a picture that failed gets another try.
    addFonts(this.ownerDocument, this.#assets);
    this.#prizePictures.splice(0, Infinity, ...preloadPrizes(this.#assets));
  }

  /** Puts the panel beside the field or under it. */
  fitWidth(width: number): void {
    const { innerHeight } = this.ownerDocument.defaultView ?? window;
    const isWide = width >= (innerHeight < width ? WIDE_IF_LOW : WIDE);
    if (this.layout && this.layout instanceof HBoxLayout === isWide) return;
    const hadFocus = this.area.field.hasFocus;
    this.layout?.destroy();
    const layout = isWide ? new HBoxLayout(this) : new VBoxLayout(this);
    layout.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    layout.setSpacing(MARGIN);
    layout.addWidget(this.area, 1);
    layout.addWidget(this.panel);
    this.panel.setUpright(isWide);
    if (hadFocus) this.area.takeFocus();
  }

  protected override showEvent(): void {
    if (!this.layout) this.fitWidth(this.offsetWidth);
  }

  protected override hideEvent(): void {
    this.vanished.emit();
  }

  protected override resizeEvent({ size }: WidgetResizeEvent): void {
    if (size.width > 0) this.resized.emit(size.width + 2 * MARGIN);
  }

  protected override paintEvent(): void {
    this.lang = this.#translator.language;
  }
}
