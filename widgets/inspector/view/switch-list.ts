import { CheckBox, connect, escapeMnemonic, Label, Signal, Widget } from 'slotkit';
import type { CutRequest } from '../model/cuts.js';
import { labelOf } from '../model/names.js';
import { Scroller } from './scroller.js';
import type { ShownEdge } from './shown-edges.js';
import type { InspectorTr } from './strings.js';
import styles from './switch-list.css?inline';

/** A switch for each wire of the diagram, which cuts it and restores it. */
export class SwitchList extends Scroller {
  static override className = 'InspectorSwitches';
  static override styles = styles;

  readonly cutRequested = new Signal<CutRequest>(this);
  readonly #tr: InspectorTr;
  readonly #switches = new Map<string, CheckBox>();
  readonly #list = new Widget();
  readonly #hint = new Label('', this.#list);

  constructor(tr: InspectorTr) {
    super();
    this.#tr = tr;
    this.#hint.classList.add('note');
    this.setWidget(this.#list);
  }

  /** A switch stays for as long as its place in the list does, so it keeps the focus. */
  setEdges(edges: ShownEdge[]): void {
    this.#hint.setText(() => this.#tr(edges.length > 0 ? 'cutHint' : 'noWires'));
    const focused = [...this.#switches].find(([, box]) => box.hasFocus);
    let at = 0;
    for (const [key, box] of this.#switches) {
      if (edges.at(at)?.key === key) at++;
      else {
        box.destroy();
        this.#switches.delete(key);
      }
    }
    for (const edge of edges) {
      const box = this.#switches.get(edge.key) ?? this.#addSwitch(edge.key);
      box.setText(escapeMnemonic(this.#textOf(edge)));
      box.setChecked(!edge.isCut);
    }
    if (focused?.[1].isDestroyed) this.#switches.get(focused[0])?.focus({ preventScroll: true });
  }

  #addSwitch(key: string): CheckBox {
    const box = new CheckBox('', this.#list);
    box.setAccessibleRole('switch');
    connect(box, 'clicked', this, () => this.cutRequested.emit({ key, isCut: !box.isChecked }));
    this.#switches.set(key, box);
    return box;
  }

  #textOf({ from, signal, to, slot, type, connections }: ShownEdge): string {
    const [first] = connections;
    const isSingle = connections.length === 1;
    const sender = isSingle && first.sender ? labelOf(first.sender) : from.label;
    const receiver = isSingle ? labelOf(first.receiver) : to.label;
    const queued = type === 'queued' ? ` · ${this.#tr(type)}` : '';
    return `${signal} → ${slot}\n${sender} → ${receiver}${queued}`;
  }
}
