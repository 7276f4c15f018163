import { htmlNode, Signal } from 'slotkit';
import type { LogRow, LogState } from '../model/delivery-log.js';
import type { Delivery } from '../model/delivery.js';
import { ItemView, type Item } from './item-view.js';
import styles from './log-list.css?inline';
import type { InspectorTr } from './strings.js';

type Row = LogRow & Item;

/** How near the end, in pixels, still counts as reading the end. */
const END_SLACK = 24;

/** The deliveries, each under its cause. It follows new ones unless the user has scrolled up. */
export class LogList extends ItemView<Row> {
  static override className = 'InspectorLogList';
  static override styles = styles;

  readonly deliverySelected = new Signal<Delivery>(this);
  readonly #tr: InspectorTr;
  /** What each row was painted with, of the two things that can change in it. */
  readonly #painted = new WeakMap<HTMLElement, string>();
  #isPaused = false;
  #isRushing = false;
  #mustShowEnd = false;

  constructor(tr: InspectorTr) {
    super(() => tr('log'));
    this.#tr = tr;
  }

  setLog({ rows, current, isPaused, isRushing }: LogState): void {
    this.rows = rows.map((row) => ({ ...row, key: row.delivery.id }));
    this.currentKey = current?.id;
    this.#mustShowEnd ||= (this.#isPaused && !isPaused) || this.#isRushing;
    this.#isRushing = isRushing;
    this.#isPaused = isPaused;
    this.update();
  }

  protected override paintEvent(): void {
    const wasAtEnd = this.scrollHeight - this.scrollTop - this.clientHeight < END_SLACK;
    super.paintEvent();
    const follows = this.#mustShowEnd || (wasAtEnd && !this.#isPaused);
    if (follows && this.currentKey === undefined) this.scrollTop = this.scrollHeight;
    this.#mustShowEnd = false;
  }

  protected paintRow(element: HTMLElement, { delivery }: Row): void {
    const { sender, signal, payload, receiver, slot, type, omitted } = delivery;
    const typeName = this.#tr(type);
    if (this.#painted.get(element) === `${typeName} ${omitted}`) return;
    this.#painted.set(element, `${typeName} ${omitted}`);
    element.role = 'treeitem';
    element.part.add('emission');
    element.replaceChildren(
      span('from', `${sender}.`, span('signal', signal), span('payload', `(${payload})`)),
      ' ',
      span('to', `→\u00a0${receiver}.`, span('slot', slot)),
      ' ',
      span(`tag ${type}`, typeName),
    );
    if (omitted > 0) element.append(' ', span('tag', this.#tr('omitted', { n: omitted })));
  }

  protected choose({ delivery }: Row): void {
    this.deliverySelected.emit(delivery);
  }
}

const span = (name: string, ...children: (Node | string)[]): HTMLElement =>
  htmlNode('span', { class: name }, ...children);
