import { Label, type Widget } from 'slotkit';
import type { Size } from '../engine/grid.js';
import type { MoveReport } from '../model.js';
import { describeCell } from './cell-state.js';
import type { GameTr } from './strings.js';

/** A live region that only screen readers notice. It says in one sentence what each move did. */
export class Announcer extends Label {
  static override className = 'Announcer';

  constructor(
    private readonly tr: GameTr,
    parent: Widget,
  ) {
    super('', parent);
    this.role = 'status';
    this.ariaLive = 'polite';
  }

  /** A game that is not being played, such as one that the page has just made, keeps quiet. */
  announceBoard({ rows, cols, mines }: Size): void {
    const isInUse = this.parentWidget?.hasFocusWithin;
    this.setText(isInUse ? () => this.tr('ready', { rows, cols, mines }) : '');
  }

  announceMove(move: MoveReport): void {
    const { tr } = this;
    const { kind, changed, shown } = move;
    if (kind === 'chord' && changed === 0) this.setText(() => tr('nothingOpened'));
    else if (kind === 'chord' || changed > 1) this.setText(() => tr('opened', { n: changed }));
    else this.setText(() => `${describeCell(tr, move, shown)}.`);
  }
}
