import { Widget, type ToolButton, type Translator } from 'slotkit';
import { PlayActions } from '../actions.js';
import type { ArkanoidStatus } from '../state.js';
import { Banner } from './banner.js';
import { buttonFor } from './controls.js';
import { Field } from './field.js';
import { FrameTimer } from './frame-timer.js';
import { PlayerInput } from './player-input.js';
import { PrizeTray } from './prize-tray.js';
import { strings } from './strings.js';

/** The field and whatever lies over it. Its parent finds a place for `tray` and `fireButton`. */
export class PlayArea extends Widget {
  static override className = 'PlayArea';

  readonly frames = new FrameTimer(this);
  readonly commands: PlayActions;
  readonly field: Field;
  readonly input: PlayerInput;
  readonly banner: Banner;
  readonly tray: PrizeTray;
  readonly fireButton: ToolButton;

  constructor(translator: Translator, parent: Widget) {
    super(parent);
    const tr = translator.use(strings);
    this.commands = new PlayActions(tr, this);
    this.field = new Field(tr, this);
    this.field.addActions([this.commands.launch, this.commands.pause]);
    this.input = new PlayerInput(this.field, parent, this.commands);
    this.banner = new Banner(translator, this);
    this.tray = new PrizeTray(translator, this.field);
    this.fireButton = buttonFor(this.commands.fire, { repeats: true });
    this.fireButton.classList.add('fire');
    this.commands.showStatus('loading');
  }

  /** Gives the field the keyboard, and leaves the page where it is. */
  takeFocus(): void {
    this.field.focus({ preventScroll: true });
  }

  setStatus(status: ArkanoidStatus): void {
    this.dataset.status = status;
    for (const view of [this.input, this.banner]) view.setStatus(status);
    this.commands.showStatus(status);
    // A player who has set the ball going must see the paddle.
    if (status === 'playing' && this.field.hasFocus)
      this.field.scrollIntoView({ block: 'nearest' });
  }
}
