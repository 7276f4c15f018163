import { connect, GridLayout, Label, PushButton } from 'slotkit';
import { Signal, Widget } from 'slotkit';
import type { Pile } from './rules.js';

export class PileView extends Widget {
  static override className = 'PileView';

  readonly countChosen = new Signal<number>(this);
  readonly #label = new Label();

  constructor(parent: Widget | null = null) {
    super(parent);
    const grid = new GridLayout(this);
    grid.addWidget(this.#label, 0, 0, 1, 3);
    for (const count of [1, 2, 3]) {
      const button = new PushButton(`Take ${count}`);
      grid.addWidget(button, 1, count - 1);
      connect(button, 'clicked', this, () => this.countChosen.emit(count));
    }
  }

  showPile({ pebbles, player }: Pile): void {
    const news = pebbles > 0 ? 'to move' : 'wins';
    this.#label.setText(
      `Player ${player} ${news}\n${'● '.repeat(pebbles)}`,
    );
  }
}
