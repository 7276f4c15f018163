import { HBoxLayout, Label, LineEdit, PushButton, VBoxLayout, Widget } from 'slotkit';
import { LOG_LIMIT, type LogState } from '../model/delivery-log.js';
import { LogList } from './log-list.js';
import type { InspectorTr } from './strings.js';

/** The log with its filter and its buttons. */
export class LogView extends Widget {
  static override className = 'InspectorLog';

  readonly filter = new LineEdit();
  readonly pause: PushButton;
  readonly back: PushButton;
  readonly step: PushButton;
  readonly clear: PushButton;
  readonly list: LogList;
  readonly #note: Label;
  readonly #tr: InspectorTr;

  constructor(tr: InspectorTr) {
    super();
    this.#tr = tr;
    this.filter.setAccessibleName(() => tr('filter'));
    this.filter.setPlaceholderText(() => tr('filterHint'));
    this.filter.native.spellcheck = false;
    this.pause = new PushButton(() => tr('pause'));
    this.pause.setCheckable(true);
    this.back = new PushButton(() => tr('back'));
    this.step = new PushButton(() => tr('step'));
    this.clear = new PushButton(() => tr('clear'));
    this.list = new LogList(tr);
    this.#note = new Label(() => tr('emptyLog'));
    this.#note.classList.add('note');

    const frame = new Widget();
    frame.classList.add('log-frame');
    this.list.setParent(frame);

    const buttons = new HBoxLayout();
    for (const button of [this.pause, this.back, this.step, this.clear]) buttons.addWidget(button);
    const tools = new VBoxLayout();
    tools.setContentsMargins(10, 2, 10, 8);
    tools.addWidget(this.filter);
    tools.addLayout(buttons);
    const column = new VBoxLayout(this);
    column.setSpacing(0);
    column.addLayout(tools);
    column.addWidget(frame, 1);
    column.addWidget(this.#note);
  }

  setLog(log: LogState): void {
    this.list.setLog(log);
    this.pause.setChecked(log.isPaused);
    this.#note.setText(() => this.#noteFor(log));
  }

  #noteFor({ rows, isPaused, isFiltered, isRushing, waiting }: LogState): string {
    if (isPaused) return this.#tr('paused', { n: waiting < LOG_LIMIT ? waiting : `${waiting}+` });
    if (isRushing) return this.#tr('rushing');
    if (rows.length === 0) return this.#tr(isFiltered ? 'noMatch' : 'emptyLog');
    return this.#tr('logHint', { limit: LOG_LIMIT });
  }
}
