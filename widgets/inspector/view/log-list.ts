import { htmlNode } from 'slotkit';
import { isInputHeading, type LogRow, type LogState } from '../model/delivery-log.js';
import type { RowModel } from '../model/row-model.js';
import styles from './log-list.css?inline';
import { headingOf, lineOf } from './log-text.js';
import { RowList, span } from './row-list.js';
import type { InspectorTr } from './strings.js';

/** A row that is short of room cuts its payload to this many characters before it drops a name. */
const SHORT_PAYLOAD = 6;
const BADGE_LENGTH = 8;

/**
 * The deliveries, each under its cause. It follows new rows, but never so far that the last input
 * scrolls away. Once the user has scrolled, it stays until the next input.
 */
export class LogList extends RowList<LogRow> {
  static override className = 'InspectorLogList';
  static override styles = styles;

  readonly #tr: InspectorTr;
  #lastInput: LogRow | undefined;
  #isPaused = false;
  /** Where following has left the scroll bar, or `null` if it must follow wherever that is. */
  #followedTo: number | null = null;

  constructor(tr: InspectorTr, model: RowModel<LogRow>) {
    super(model);
    this.#tr = tr;
    this.setAccessibleName(() => tr('log'));
  }

  setLog({ current, isPaused }: LogState): void {
    const lastInput = this.rowModel.rows.findLast(isInputHeading);
    const isNew = lastInput?.key !== this.#lastInput?.key || isPaused !== this.#isPaused;
    if (isNew) this.#followedTo = null;
    this.#lastInput = lastInput;
    this.#isPaused = isPaused;
    this.selectKey(current?.key);
    this.update();
  }

  protected override paintEvent(): void {
    const isAtEnd = this.scrollHeight - this.clientHeight - this.scrollTop < 1;
    const follows = isAtEnd || Math.abs((this.#followedTo ?? this.scrollTop) - this.scrollTop) < 1;
    super.paintEvent();
    if (this.#isPaused || !follows) return;
    const { rowCount } = this.rowModel;
    const input = this.#lastInput ? this.rowModel.rowOf(this.#lastInput.key) : rowCount;
    const before = this.scrollTop;
    // One who has scrolled on to the end wants to stay there.
    const isPinned = this.#followedTo === null || Math.abs(this.#followedTo - before) < 1;
    this.scrollTop = this.scrollHeight * (isPinned && rowCount > 0 ? input / rowCount : 1);
    if (isPinned) this.#followedTo = this.scrollTop;
    if (this.scrollTop !== before) super.paintEvent();
  }

  protected override resizeEvent(): void {
    if (this.selectedRow) this.scrollToIndex(this.currentIndex);
  }

  /** The arrow keys start at the last input, as Step does. */
  protected override focusInEvent(): void {
    if (this.selectedRow) return;
    const row = Math.max(0, this.rowModel.rowOf(this.#lastInput?.key));
    if (this.matches(':focus-visible')) {
      this.selectionModel.setCurrentIndex(this.rowModel.index(row), 'NoUpdate');
    }
  }

  protected contentOf({ key, entry }: LogRow): HTMLElement {
    if (!entry) return span(key.input ? 'heading input' : 'heading', headingOf(this.#tr, key));
    const { sender, signal, payload, receiver, slot, type } = entry.latest;
    const line = htmlNode(
      'div',
      { part: 'emission', title: lineOf(this.#tr, entry.latest) },
      span('object', `${sender}.`),
      span('signal', signal),
      span('payload', `(${payload}`),
      span('', ') → '),
      span('object', `${receiver}.`),
      span('slot', slot),
      ' ',
      span(`tag ${type}`, this.#tr(type)),
      ...(entry.count > 1 ? [' ', span('count', `×${entry.count}`)] : []),
    );
    const badges = Number(type === 'queued') + Number(entry.count > 1);
    const names = `${sender}.${signal}(${payload.slice(0, SHORT_PAYLOAD)}) → ${receiver}.${slot}`;
    line.style.setProperty('--length', String(names.length + badges * BADGE_LENGTH));
    return line;
  }
}
