import { connect, GridLayout, Signal, VBoxLayout, Widget } from 'slotkit';
import type { Label, Translator, UiText } from 'slotkit';
import type { Game } from '../engine/game.js';
import type { ArkanoidStatus, LevelCard, Standing } from '../state.js';
import { PrizeTray } from './prize-tray.js';
import styles from './status-panel.css?inline';
import { levelName, strings, type GameTr } from './strings.js';
import { textLabel } from './text-label.js';
import { HoldButton, icon, ToolButton } from './tool-button.js';

const UPRIGHT_WIDTH = 196;

/** A number under its caption. */
class Readout extends Widget {
  static override className = 'Readout';

  readonly value = textLabel('value', '0');

  constructor(caption: UiText) {
    super();
    const layout = new VBoxLayout(this);
    layout.setSpacing(0);
    layout.addWidget(textLabel('caption', caption));
    layout.addWidget(this.value);
  }
}

/** Fills a grid row by row, with equal columns. The first widget may take a whole row. */
function gridOf(widgets: Widget[], columns: number, firstSpan = 1): GridLayout {
  const grid = new GridLayout();
  grid.setSpacing(5);
  widgets.forEach((widget, index) => {
    const cell = index === 0 ? 0 : index + firstSpan - 1;
    grid.addWidget(widget, Math.floor(cell / columns), cell % columns, 1, index ? 1 : firstSpan);
    grid.setColumnStretch(cell % columns, 1);
  });
  return grid;
}

/** The scores, the prizes in force and the game's buttons. */
export class StatusPanel extends Widget {
  static override className = 'StatusPanel';
  static override styles = styles;

  readonly dialogRequested = new Signal<'menu' | 'levels'>(this);
  readonly tray: PrizeTray;
  readonly fireButton: HoldButton;
  readonly pauseButton: ToolButton;
  readonly restartButton: ToolButton;
  readonly reloadButton: ToolButton;
  readonly newGameButton: ToolButton;
  readonly soundButton: ToolButton;
  readonly #buttons: ToolButton[];
  readonly #readouts: Record<keyof Standing, Readout>;
  readonly #title: Label;
  readonly #levelName = textLabel('level-name');
  readonly #translator: Translator;
  readonly #tr: GameTr;

  constructor(translator: Translator, field: Widget, parent: Widget) {
    super(parent);
    const tr = (this.#tr = translator.use(strings));
    this.#translator = translator;
    this.#title = textLabel('title', () => tr('title'));
    this.tray = new PrizeTray(translator, field);
    this.#readouts = {
      score: new Readout(() => tr('score')),
      highScore: new Readout(() => tr('highScore')),
      total: new Readout(() => tr('total')),
      level: new Readout(() => tr('level')),
      lives: new Readout(() => tr('lives')),
    };
    const button = (name: Parameters<typeof icon>[0] & Parameters<GameTr>[0]): ToolButton => {
      const made = new (name === 'fire' ? HoldButton : ToolButton)(() => tr(name), field);
      made.objectName = name;
      made.setIcon(icon(name));
      return made;
    };
    const [levelsButton, menuButton] = [button('loadLevel'), button('menu')];
    this.#buttons = [
      (this.fireButton = button('fire') as HoldButton),
      (this.pauseButton = button('pause')),
      (this.soundButton = button('sound')),
      menuButton,
      (this.restartButton = button('restart')),
      (this.reloadButton = button('reload')),
      levelsButton,
      (this.newGameButton = button('newGame')),
    ];
    levelsButton.keepsFocus = menuButton.keepsFocus = this.soundButton.keepsFocus = true;
    this.soundButton.setCheckable(true);
    connect(this.soundButton, 'toggled', this, 'showSound');
    connect(levelsButton, 'clicked', this, 'requestLevels');
    connect(menuButton, 'clicked', this, 'requestMenu');
    this.showSound(false);
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('panel'));
  }

  requestLevels(): void {
    this.dialogRequested.emit('levels');
  }

  requestMenu(): void {
    this.dialogRequested.emit('menu');
  }

  /** Lays the panel out as a column for the field's side, or as a strip for under it. */
  setUpright(isUpright: boolean): void {
    this.layout?.destroy();
    const layout = new VBoxLayout(this);
    const readouts = Object.values(this.#readouts);
    layout.addWidget(this.#title);
    layout.addWidget(this.#levelName);
    layout.addLayout(isUpright ? gridOf(readouts, 2, 2) : gridOf(readouts, readouts.length));
    layout.addWidget(this.tray, isUpright ? 1 : 0);
    layout.addLayout(gridOf(this.#buttons, isUpright ? 2 : 4));
    this.#title.setVisible(isUpright);
    this.#levelName.setVisible(isUpright);
    this.setMinimumWidth(isUpright ? UPRIGHT_WIDTH : 0);
    this.setMaximumWidth(isUpright ? UPRIGHT_WIDTH : Infinity);
    this.toggleAttribute('data-upright', isUpright);
  }

  setStanding(standing: Standing): void {
    for (const [name, readout] of Object.entries(this.#readouts)) {
      readout.value.setNum(standing[name as keyof Standing]);
    }
  }

  setStatus(status: ArkanoidStatus): void {
    const action = status === 'paused' ? 'resume' : 'pause';
    this.pauseButton.setText(() => this.#tr(action));
    this.pauseButton.setIcon(icon(action));
    this.pauseButton.setEnabled(status === 'playing' || status === 'paused');
  }

  showLevel({ level }: LevelCard): void {
    this.#levelName.setText(() => {
      const credit = level.author ? `\n${this.#tr('author', { author: level.author })}` : '';
      return levelName(level, this.#translator) + credit;
    });
  }

  showFrame(game: Game): void {
    this.tray.showFrame(game);
    this.fireButton.setEnabled(game.activePrizes.traits.weapon !== null);
  }

  showSound(isOn: boolean): void {
    this.soundButton.setIcon(icon(isOn ? 'sound' : 'silence'));
  }
}
