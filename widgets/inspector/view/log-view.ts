import { HBoxLayout, Label, LineEdit, ToolBar, VBoxLayout, Widget } from 'slotkit';
import type { InspectorActions } from '../actions.js';
import type { LogRow, LogState } from '../model/delivery-log.js';
import type { RowModel } from '../model/row-model.js';
import { LogList } from './log-list.js';
import { lineOf } from './log-text.js';
import type { InspectorTr } from './strings.js';

/** The log, with its filter and its tool bar above and a note below. */
export class LogView extends Widget {
  static override className = 'InspectorLog';

  readonly filter = new LineEdit();
  readonly list: LogList;
  readonly #note = new Label();

  constructor(
    private readonly tr: InspectorTr,
    private readonly commands: InspectorActions,
    private readonly model: RowModel<LogRow>,
  ) {
    super();
    this.list = new LogList(tr, model);
    this.filter.setAccessibleName(() => tr('filter'));
    this.filter.setPlaceholderText(() => tr('filterHint'));
    this.filter.setSizePolicy('Ignored', 'Fixed');
    this.#note.classList.add('note');
    // Step comes last, so that the focus moves from it to the log, and never to Clear.
    const bar = new ToolBar(() => tr('log'));
    bar.addAction(commands.clear);
    bar.addSeparator();
    bar.addActions([commands.pause, commands.back, commands.step]);
    bar.setSizePolicy('Fixed', 'Fixed');

    const tools = new HBoxLayout();
    tools.setSpacing(4);
    tools.setContentsMargins(6, 0, 4, 4);
    tools.addWidget(this.filter, 1);
    tools.addWidget(bar);
    const column = new VBoxLayout(this);
    column.setSpacing(0);
    column.addLayout(tools);
    column.addWidget(this.list, 1);
    column.addWidget(this.#note);
  }

  setLog(log: LogState): void {
    this.list.setLog(log);
    this.commands.pause.setChecked(log.isPaused);
    this.commands.clear.setEnabled(log.canClear);
    this.commands.back.setEnabled(log.canStepBack);
    this.commands.step.setEnabled(log.canStep);
    this.#note.setText(() => this.#noteFor(log));
    this.#note.setVisible(log.isPaused || this.model.rowCount === 0);
  }

  #noteFor({ current, isPaused, isFiltered, isOverflowing, waiting }: LogState): string {
    const { tr } = this;
    if (!isPaused) return tr(isFiltered ? 'noMatch' : 'emptyLog');
    const n = isOverflowing ? `${waiting}+` : waiting;
    if (!current?.entry) return tr('paused', { n });
    const line = lineOf(tr, current.entry.latest);
    return n ? `${line} · ${tr('waiting', { n })}` : line;
  }
}
