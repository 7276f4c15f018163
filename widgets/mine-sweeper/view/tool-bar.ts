import { ComboBox, connect, HBoxLayout, Signal, Widget } from 'slotkit';
import type { Size } from '../engine/grid.js';
import { DIFFICULTIES, difficultyOf, PRESETS, type Difficulty } from '../engine/presets.js';
import type { GameStatus } from '../model.js';
import { IconButton } from './icon-button.js';
import { ICONS, type Icon } from './icons.js';
import type { GameTr } from './strings.js';

/** `current` is the custom size in play, and `custom` asks for another. */
type Choice = Difficulty | 'current' | 'custom';
type ButtonName = 'flagMode' | 'pause' | 'hint' | 'menu' | 'close';

export class ToolBar extends Widget {
  static override className = 'ToolBar';

  readonly sizeChosen = new Signal<Size>(this);
  /** Carries the size in play, for the dialog to start from. */
  readonly customRequested = new Signal<Size>(this);
  readonly flagButton: IconButton;
  readonly pauseButton: IconButton;
  readonly hintButton: IconButton;
  readonly menuButton: IconButton;
  readonly closeButton: IconButton;

  readonly #tr: GameTr;
  readonly #sizes = new ComboBox<Choice>();
  readonly #tools: Widget[];
  #size: Size = PRESETS.easy;

  constructor(tr: GameTr) {
    super();
    this.#tr = tr;
    this.part.add('toolbar');
    this.#sizes.setAccessibleName(() => tr('difficulty'));
    const button = (icon: Icon, name: ButtonName): IconButton => {
      const made = new IconButton(icon, () => tr(name));
      made.objectName = name;
      return made;
    };
    this.flagButton = button(ICONS.flag, 'flagMode');
    this.flagButton.setCheckable(true);
    this.pauseButton = button(ICONS.pause, 'pause');
    this.pauseButton.setCheckable(true);
    this.hintButton = button(ICONS.hint, 'hint');
    this.menuButton = button(ICONS.menu, 'menu');
    this.closeButton = button(ICONS.close, 'close');
    this.#tools = [
      this.#sizes,
      this.flagButton,
      this.pauseButton,
      this.hintButton,
      this.menuButton,
    ];

    const layout = new HBoxLayout(this);
    layout.setSpacing(2);
    layout.addWidget(this.#sizes);
    layout.addStretch();
    for (const button of [...this.#tools.slice(1), this.closeButton]) layout.addWidget(button);
    connect(this.#sizes, 'activated', this, 'choose');
  }

  setContents(hasTools: boolean, isClosable: boolean): void {
    for (const tool of this.#tools) tool.setVisible(hasTools);
    this.closeButton.setVisible(isClosable);
    this.setVisible(hasTools || isClosable);
  }

  showSize({ rows, cols, mines }: Size): void {
    this.#size = { rows, cols, mines };
    const current = difficultyOf(this.#size) ?? 'current';
    this.#sizes.clear();
    for (const name of DIFFICULTIES) this.#sizes.addItem(() => this.#tr(name), name);
    if (current === 'current') this.#sizes.addItem(`${rows} × ${cols}`, current);
    this.#sizes.addItem(() => this.#tr('custom'), 'custom');
    this.#sizes.setCurrentData(current);
  }

  showStatus(status: GameStatus): void {
    this.pauseButton.setChecked(status === 'paused');
    this.pauseButton.setEnabled(status === 'playing' || status === 'paused');
  }

  choose(choice: Choice): void {
    // The list shows the size in play, which stays until a new game has started.
    this.showSize(this.#size);
    if (choice === 'custom') this.customRequested.emit(this.#size);
    else if (choice !== 'current') this.sizeChosen.emit(PRESETS[choice]);
  }
}
