import { connect, HBoxLayout, Signal, VBoxLayout, Widget } from 'slotkit';
import type { Translator, WidgetResizeEvent } from 'slotkit';
import type { Assets } from '../assets.js';
import type { ArkanoidStatus, LevelCard } from '../state.js';
import { Banner } from './banner.js';
import styles from './cabinet.css?inline';
import { EndScreen } from './end-screen.js';
import { Field } from './field.js';
import { addFonts, preloadPrizes, setPictures } from './look.js';
import { Notice } from './notice.js';
import { PlayerInput } from './player-input.js';
import { StatusPanel } from './status-panel.js';
import { strings } from './strings.js';

/** From this width on, the panel stands beside the field and not under it. */
const WIDE = 600;
/** The same for a low window, such as a phone held sideways. */
const WIDE_IF_LOW = 500;
const MARGIN = 8;

/** Holds the field, and whatever lies over it. */
class Stage extends Widget {
  static override className = 'Stage';
}

/** All that is seen of the game. */
export class Cabinet extends Widget {
  static override className = 'Cabinet';
  static override styles = styles;

  /** The player has clicked, tapped or pressed a key in the game, so sound may start. */
  readonly touched = new Signal(this);
  /** The cabinet has a new width. */
  readonly resized = new Signal<number>(this);
  readonly field: Field;
  readonly input: PlayerInput;
  readonly banner: Banner;
  readonly endScreen: EndScreen;
  readonly notice: Notice;
  readonly panel: StatusPanel;
  readonly #stage = new Stage(this);
  readonly #translator: Translator;
  readonly #assets: Assets;
  /** Held, so that the browser keeps them at hand. */
  #prizePictures: HTMLImageElement[] = [];

  constructor(translator: Translator, assets: Assets, parent: Widget) {
    super(parent);
    const tr = translator.use(strings);
    this.#translator = translator;
    this.#assets = assets;
    this.field = new Field(tr, this.#stage);
    this.input = new PlayerInput(this.field);
    this.banner = new Banner(translator, this.#stage);
    this.endScreen = new EndScreen(tr, this.field, this.#stage);
    this.notice = new Notice(translator, this.field, this.#stage);
    this.panel = new StatusPanel(translator, this.field, this);
    this.#stage.setMinimumWidth(0);
    this.#stage.setMinimumHeight(0);
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('title'));
    // Queued, because a browser reports an error if a size changes while it is reporting sizes.
    connect(this, 'resized', this, 'fitWidth', { type: 'queued' });
    for (const type of ['keydown', 'mousedown', 'pointerup']) {
      this.addEventListener(type, (event) => event.isTrusted && this.touched.emit(), true);
    }
  }

  loadLook(): void {
    addFonts(this.#assets);
    setPictures(this, this.#assets);
    this.#prizePictures = [];
  }

  setStatus(status: ArkanoidStatus): void {
    for (const view of [this.field, this.input, this.banner, this.endScreen, this.panel]) {
      view.setStatus(status);
    }
    if (status !== 'playing') return;
    this.notice.hide();
    if (this.#prizePictures.length === 0) this.#prizePictures = preloadPrizes(this.#assets);
  }

  showLevel(card: LevelCard): void {
    this.field.setBackground(card.background);
    this.banner.showLevel(card);
    this.panel.showLevel(card);
    this.notice.hide();
  }

  /** Puts the panel beside the field or under it. */
  fitWidth(width: number): void {
    const isWide = width >= (innerHeight < width ? WIDE_IF_LOW : WIDE);
    if (this.layout && this.layout instanceof HBoxLayout === isWide) return;
    const hadFocus = this.field.matches(':focus');
    this.layout?.destroy();
    const layout = isWide ? new HBoxLayout(this) : new VBoxLayout(this);
    layout.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    layout.setSpacing(MARGIN);
    layout.addWidget(this.#stage, 1);
    layout.addWidget(this.panel);
    this.panel.setUpright(isWide);
    if (hadFocus) this.field.focus({ preventScroll: true });
  }

  protected override showEvent(): void {
    if (!this.layout) this.fitWidth(this.offsetWidth);
  }

  protected override resizeEvent({ size }: WidgetResizeEvent): void {
    if (size.width > 0) this.resized.emit(size.width + 2 * MARGIN);
  }

  protected override paintEvent(): void {
    this.lang = this.#translator.language;
  }
}
