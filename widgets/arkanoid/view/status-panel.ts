import { VBoxLayout, Widget } from 'slotkit';
import type { Label, ToolButton, Translator, UiText } from 'slotkit';
import type { GameActions } from '../actions.js';
import type { LevelCard, Standing } from '../state.js';
import { buttonFor, gridOf, textLabel } from './controls.js';
import type { PlayArea } from './play-area.js';
import styles from './status-panel.css?inline';
import { levelName, strings } from './strings.js';

const UPRIGHT_WIDTH = 196;
const READINGS = ['score', 'highScore', 'total', 'level', 'lives'] as const;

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

/** The scores, the prizes in force and the game's buttons. */
export class StatusPanel extends Widget {
  static override className = 'StatusPanel';
  static override styles = styles;

  readonly menuButton: ToolButton;
  readonly #buttons: ToolButton[];
  readonly #tray: Widget;
  readonly #readouts: Readout[];
  readonly #title: Label;
  readonly #levelName = textLabel('level-name');
  readonly #translator: Translator;

  constructor(translator: Translator, actions: GameActions, area: PlayArea, parent: Widget) {
    super(parent);
    const tr = translator.use(strings);
    this.#translator = translator;
    this.#title = textLabel('title', () => tr('title'));
    this.#tray = area.tray;
    this.#readouts = READINGS.map((name) => new Readout(() => tr(name)));
    const { sound, menu, restart, reload, loadLevel, newGame } = actions;
    const toggles = [area.commands.pause, sound].map((one) => buttonFor(one, { repeats: true }));
    const commands = [menu, restart, reload, loadLevel, newGame].map((one) => buttonFor(one));
    this.#buttons = [area.fireButton, ...toggles, ...commands];
    this.menuButton = commands[0];
    for (const button of this.#buttons) {
      // The layout comes only with the first size, and a button shown with no parent is a window.
      button.setParent(this);
      button.setToolButtonStyle('TextUnderIcon');
    }
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('panel'));
    // A click leaves the keyboard with the field, so it does not pause, and Space then launches.
    this.addEventListener('mousedown', (event) => {
      event.preventDefault();
      area.takeFocus();
    });
  }

  /** Lays the panel out as a column for the field's side, or as a strip for under it. */
  setUpright(isUpright: boolean): void {
    this.layout?.destroy();
    const layout = new VBoxLayout(this);
    const readouts = this.#readouts;
    layout.addWidget(this.#title);
    layout.addWidget(this.#levelName);
    layout.addLayout(isUpright ? gridOf(readouts, 2, 2) : gridOf(readouts, readouts.length));
    layout.addWidget(this.#tray, isUpright ? 1 : 0);
    layout.addLayout(gridOf(this.#buttons, isUpright ? 2 : 4));
    this.#title.setVisible(isUpright);
    this.#levelName.setVisible(isUpright);
    this.setMinimumWidth(isUpright ? UPRIGHT_WIDTH : 0);
    this.setMaximumWidth(isUpright ? UPRIGHT_WIDTH : Infinity);
    this.toggleAttribute('data-upright', isUpright);
  }

  setStanding(standing: Standing): void {
    READINGS.forEach((name, at) => this.#readouts[at].value.setNum(standing[name]));
  }

  showLevel({ level }: LevelCard): void {
    const tr = this.#translator.use(strings);
    this.#levelName.setText(() => {
      const credit = level.author ? `\n${tr('author', { author: level.author })}` : '';
      return levelName(level, this.#translator) + credit;
    });
  }
}
