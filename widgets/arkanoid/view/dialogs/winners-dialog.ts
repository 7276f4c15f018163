import { htmlNode, Label, Widget, type Translator } from 'slotkit';
import type { Winner } from '../../stored-formats.js';
import { GameDialog } from './game-dialog.js';

/** Rows of text under a row of headings. */
class Table extends Widget {
  static override className = 'Table';

  constructor(
    private readonly headings: string[],
    private readonly rows: string[][],
  ) {
    super();
    // A long table scrolls, and the keyboard must be able to do that.
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('group');
  }

  protected override paintEvent(): void {
    const line = (tag: 'th' | 'td', cells: string[]): HTMLElement =>
      htmlNode('tr', {}, ...cells.map((cell) => htmlNode(tag, {}, cell)));
    const body = this.rows.map((cells) => line('td', cells));
    this.replaceChildren(htmlNode('table', {}, line('th', this.headings), ...body));
  }
}

export class WinnersDialog extends GameDialog {
  static override className = 'WinnersDialog';

  constructor(winners: Winner[], translator: Translator, parent: Widget) {
    super('winners', translator, parent);
    if (winners.length === 0) {
      this.column.addWidget(new Label(() => this.tr('noWinners')));
      return;
    }
    const headings = (['place', 'name', 'points', 'date'] as const).map((key) => this.tr(key));
    const rows = winners.map(({ name, total, time }, index) => [
      String(index + 1),
      name || this.tr('nameless'),
      String(total),
      this.formatDate(time),
    ]);
    const table = new Table(headings, rows);
    table.setAccessibleName(this.tr('winners'));
    this.column.addWidget(table);
  }
}
