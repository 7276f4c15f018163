import { HBoxLayout, LcdNumber, svgNode, ToolButton, Widget, type Action } from 'slotkit';
import type { GameStatus } from '../model.js';
import { drawIcon, ICONS, type Icon } from './icons.js';
import type { GameTr } from './strings.js';

const FACES: Record<GameStatus, Icon> = {
  ready: ICONS.calm,
  playing: ICONS.calm,
  paused: ICONS.asleep,
  won: ICONS.glad,
  lost: ICONS.sorry,
};

/** Three digits with leading zeros, and more for a large board or a long game. */
class LcdCounter extends LcdNumber {
  static override className = 'LcdCounter';

  constructor() {
    super(3);
    this.setZeroPadded(true);
  }

  override display(value: number): void {
    this.setDigitCount(Math.max(String(value).length, 3));
    super.display(value);
  }
}

/** The two displays, and between them the cat, whose face follows the game. */
export class Scoreboard extends Widget {
  static override className = 'Scoreboard';

  readonly mineCounter: LcdNumber = new LcdCounter();
  readonly clock: LcdNumber = new LcdCounter();
  readonly face = new ToolButton();

  constructor(
    tr: GameTr,
    private readonly newGame: Action,
  ) {
    super();
    this.face.setDefaultAction(newGame);
    this.mineCounter.setAccessibleName(() => tr('minesLeft'));
    this.clock.setAccessibleName(() => tr('seconds'));

    const layout = new HBoxLayout(this);
    const parts = { counter: this.mineCounter, face: this.face, clock: this.clock };
    for (const [name, widget] of Object.entries(parts)) {
      widget.objectName = name;
      widget.part.add(name);
    }
    layout.addWidget(this.mineCounter);
    layout.addStretch();
    layout.addWidget(this.face);
    layout.addStretch();
    layout.addWidget(this.clock);
  }

  /** The icon holds the wary face too, so that a press need not redraw the button. */
  showStatus(status: GameStatus): void {
    const icon = drawIcon(FACES[status]);
    icon.append(svgNode('path', { class: 'wary', d: ICONS.wary[0] }));
    this.newGame.setIcon(icon);
  }

  setWary(wary: boolean): void {
    this.face.toggleAttribute('data-wary', wary);
  }
}
