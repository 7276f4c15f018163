import { ComboBox, HBoxLayout, htmlNode, Label, Signal, Widget } from 'slotkit';
import type { Grid } from '../../engine/grid.js';
import { BoardArea } from '../../view/board-area.js';
import { Board } from '../../view/board.js';
import { IconButton } from '../../view/icon-button.js';
import { drawIcon, ICONS } from '../../view/icons.js';
import type { ReplayState } from '../model.js';
import { Annotations } from './annotations.js';
import { ToolDialog } from './tool-dialog.js';
import type { ToolTr } from './tool-strings.js';
import type { Wording } from './wording.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Qt's `QSlider`, over whole numbers from 0. */
class Slider extends Widget {
  static override className = 'Slider';

  readonly moved = new Signal<number>(this);
  readonly native = htmlNode('input', { type: 'range' });

  constructor() {
    super();
    this.native.oninput = () => this.moved.emit(this.native.valueAsNumber);
  }

  protected override get focusElement(): HTMLElement {
    return this.native;
  }

  protected override paintEvent(): void {
    if (!this.native.parentNode) this.append(this.native);
  }
}

/** Shows a recorded game on a board of its own, so the game in play stays as it is. */
export class ReplayDialog extends ToolDialog {
  static override className = 'ReplayDialog';

  readonly board = new Board(null, this.tr);
  readonly slider = new Slider();
  readonly backButton = new IconButton(['M6 6v12', 'M18 6v12l-9-6z'], () => this.tr('stepBack'));
  readonly onButton = new IconButton(['M18 6v12', 'M6 6v12l9-6z'], () => this.tr('stepOn'));
  readonly playButton = new IconButton(ICONS.resume, () =>
    this.tr(this.#isPlaying ? 'pause' : 'play'),
  );
  readonly speeds = new ComboBox<number>();
  readonly #caption = new Label();
  readonly #annotations: Annotations;
  #isPlaying = false;

  constructor(
    tr: ToolTr,
    private readonly wording: Wording,
    grid: Grid,
    parent: Widget,
  ) {
    super(tr, () => tr('replay'), parent);
    this.style.setProperty('--cols', String(grid.cols));
    this.#annotations = new Annotations(this.board, tr, grid);
    this.board.setFrozen(true);
    this.slider.setAccessibleName(() => tr('seek'));
    this.playButton.native.autofocus = true;
    this.speeds.setAccessibleName(() => tr('speed'));
    for (const speed of SPEEDS) this.speeds.addItem(`${wording.number(speed, {})}×`, speed);
    this.speeds.setCurrentData(1);

    const controls = new HBoxLayout();
    for (const button of [this.backButton, this.playButton, this.onButton]) {
      controls.addWidget(button);
    }
    controls.addWidget(this.slider, 1, { vertical: 'center' });
    this.setRows([new BoardArea(this.board, tr), controls, this.#caption], [this.speeds]);
  }

  showState({ played, total, ms, isPlaying, status, lastCell }: ReplayState): void {
    const { native } = this.slider;
    this.#caption.setText(() => {
      const at = this.tr('replayAt', { played, total, time: this.wording.seconds(ms) });
      return status === 'won' || status === 'lost' ? `${at} · ${this.tr(`replay-${status}`)}` : at;
    });
    // While it plays, the caption changes too fast to be read out.
    this.#caption.ariaLive = isPlaying ? 'off' : 'polite';
    native.max = String(total);
    native.value = String(played);
    this.#annotations.showCell(lastCell);
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    this.playButton.setIcon(drawIcon(isPlaying ? ICONS.pause : ICONS.resume));
    this.playButton.update();
  }
}
