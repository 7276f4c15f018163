import { ComboBox, connect, HBoxLayout, Label, Signal, Slider, ToolButton } from 'slotkit';
import { createActions } from '../../../actions.js';
import { placeOf, type Grid } from '../../../engine/grid.js';
import { BoardArea } from '../../../view/board-area.js';
import { Board } from '../../../view/board.js';
import { drawIcon, ICONS } from '../../../view/icons.js';
import type { ReplayState } from '../../model.js';
import { ToolDialog } from '../../view/tool-dialog.js';
import type { Wording } from '../../view/wording.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const COMMANDS = {
  stepBack: { icon: ['M6 6v12', 'M18 6v12l-9-6z'] },
  play: { icon: ICONS.resume },
  stepOn: { icon: ['M18 6v12', 'M6 6v12l9-6z'] },
} as const;

/** Shows a recorded game on a board of its own, so the game in play stays as it is. */
export class ReplayDialog extends ToolDialog {
  static override className = 'ReplayDialog';
  static override styles = `.sk-replay-dialog {
    --sk-dialog-width: max(22em, var(--cols) * var(--mines-cell-size, 32px) + 2.7em);
    --mines-max-height: max(100dvh - 18em, 6em) }`;

  /** The player has moved the slider to this many moves. */
  readonly sought = new Signal<number>(this);
  readonly commands = createActions(COMMANDS, this.tr, this);
  readonly board = new Board(null, this.tr);
  readonly speeds = new ComboBox<number>();
  readonly #slider = new Slider('Horizontal');
  readonly #caption = new Label();
  #shown: ReplayState | undefined;

  constructor(
    private readonly wording: Wording,
    private readonly grid: Grid,
  ) {
    const { tr } = wording;
    super(tr, () => tr('replay'));
    this.style.setProperty('--cols', String(grid.cols));
    this.board.setFrozen(true);
    this.#slider.setAccessibleName(() => tr('seek'));
    this.speeds.setAccessibleName(() => tr('speed'));
    for (const speed of SPEEDS) this.speeds.addItem(`${wording.number(speed)}×`, speed);
    this.speeds.setCurrentData(1);

    const [controls, footer] = [new HBoxLayout(), new HBoxLayout()];
    for (const action of Object.values(this.commands)) {
      const button = new ToolButton();
      button.setDefaultAction(action);
      controls.addWidget(button);
      button.native.autofocus = action === this.commands.play;
    }
    controls.addWidget(this.#slider, 1, { vertical: 'center' });
    footer.addWidget(this.#caption, 1);
    footer.addWidget(this.speeds);
    this.setRows([new BoardArea(this.board, tr), controls, footer]);
    connect(this.#slider, 'valueChanged', this, 'sought');
  }

  showState(state: ReplayState): void {
    const { played, total, ms, isPlaying, status, lastCell } = state;
    const { tr, board, commands } = this;
    const before = this.#shown;
    this.#shown = state;
    this.#caption.setText(() => {
      const at = tr('replayAt', { played, total, time: this.wording.seconds(ms) });
      return status === 'won' || status === 'lost' ? `${at} · ${tr(`replay-${status}`)}` : at;
    });
    // While it plays, the caption changes too fast to be read out.
    this.#caption.ariaLive = isPlaying ? 'off' : 'polite';
    this.#slider.blockSignals(true);
    this.#slider.setRange(0, total);
    this.#slider.setValue(played);
    this.#slider.blockSignals(false);
    if (lastCell !== before?.lastCell) {
      board.setMarks(new Map([[lastCell, 'proof']]));
      if (lastCell >= 0) board.ensureVisible(placeOf(this.grid, lastCell));
    }
    if (isPlaying === before?.isPlaying) return;
    commands.play.setText(() => tr(isPlaying ? 'pause' : 'play'));
    commands.play.setIcon(drawIcon(isPlaying ? ICONS.pause : ICONS.resume));
  }
}
