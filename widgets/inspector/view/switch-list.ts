import {
  CheckBox,
  connect,
  HBoxLayout,
  Label,
  PushButton,
  ScrollArea,
  Signal,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { labelOf } from '../model/names.js';
import type { WiringState } from '../model/wiring-graph.js';
import { MAX_EDGES, shownEdges, type CutRequest, type ShownEdge } from './shown-edges.js';
import type { InspectorTr } from './strings.js';
import styles from './switch-list.css?inline';

/** A switch for each wire of the diagram, which cuts it and restores it. */
export class SwitchList extends Widget {
  static override className = 'InspectorSwitches';
  static override styles = styles;

  readonly cutRequested = new Signal<CutRequest>(this);
  readonly restoreAllRequested = new Signal(this);
  readonly showAllRequested = new Signal(this);
  readonly #tr: InspectorTr;
  readonly #switches = new Map<string, CheckBox>();
  readonly #list = new Widget();
  readonly #note = new Label();
  readonly #showAll: PushButton;
  readonly #restoreAll: PushButton;

  constructor(tr: InspectorTr) {
    super();
    this.#tr = tr;
    this.#showAll = new PushButton(() => tr('showAll'));
    this.#restoreAll = new PushButton(() => tr('restoreAll'));
    const area = new ScrollArea();
    area.setWidget(this.#list);

    const tools = new HBoxLayout();
    tools.setContentsMargins(12, 2, 10, 8);
    tools.addWidget(this.#note, 1);
    tools.addWidget(this.#showAll);
    tools.addWidget(this.#restoreAll);
    const column = new VBoxLayout(this);
    column.setSpacing(0);
    column.addLayout(tools);
    column.addWidget(area, 1);

    connect(this.#showAll, 'clicked', this, 'showAllRequested');
    connect(this.#restoreAll, 'clicked', this, 'restoreAllRequested');
  }

  setWiring(wiring: WiringState): void {
    const edges = shownEdges(wiring);
    const name = wiring.selected && labelOf(wiring.selected);
    const count = edges.length;
    this.#note.setText(() => this.#noteFor(name, count));
    const pressed = [this.#showAll, this.#restoreAll].find(hasFocus);
    this.#showAll.setVisible(name !== null);
    this.#restoreAll.setEnabled(wiring.hasCuts);
    this.#setEdges(edges.slice(0, MAX_EDGES));
    // A button that has done its work goes away, and must not take the focus with it.
    if (pressed && !(pressed.isVisible && pressed.isEnabled)) {
      this.#switches.values().next().value?.focus({ preventScroll: true });
    }
  }

  #noteFor(name: string | null, n: number): string {
    if (name !== null) return this.#tr('onlyOf', { name });
    if (n > MAX_EDGES) return this.#tr('tooMany', { limit: MAX_EDGES, n });
    return this.#tr(n === 0 ? 'noWires' : 'cutHint');
  }

  /** A switch stays for as long as its place in the list does, so it keeps the focus. */
  #setEdges(edges: ShownEdge[]): void {
    const focused = [...this.#switches].find(([, box]) => hasFocus(box))?.[0];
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
      box.setText(this.#textOf(edge));
      box.blockSignals(true);
      box.setChecked(!edge.isCut);
      box.blockSignals(false);
    }
    if (focused !== undefined) this.#switches.get(focused)?.focus({ preventScroll: true });
  }

  #addSwitch(key: string): CheckBox {
    const box = new CheckBox('', this.#list);
    box.setAccessibleRole('switch');
    connect(box, 'toggled', this, (isOn) => this.cutRequested.emit({ key, isCut: !isOn }));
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

const hasFocus = (widget: Widget): boolean => widget.matches(':focus-within');
