import { HBoxLayout, Label, TabWidget, ToolBar, ToolButton, VBoxLayout, Widget } from 'slotkit';
import type { InspectorActions } from '../actions.js';
import { labelOf } from '../model/names.js';
import type { WiringState } from '../model/wiring-graph.js';
import { Diagram } from './diagram.js';
import { ObjectTree } from './object-tree.js';
import { MAX_EDGES, shownEdges } from './shown-edges.js';
import type { InspectorTr } from './strings.js';
import { SwitchList } from './switch-list.js';

/** Three tabs on the program's structure, above a line that says what is cut or left out. */
export class WiringView extends Widget {
  static override className = 'InspectorWiring';

  readonly diagram: Diagram;
  readonly switches: SwitchList;
  readonly tree: ObjectTree;
  readonly #notice = new Widget();
  readonly #note = new Label();

  constructor(
    private readonly tr: InspectorTr,
    private readonly commands: InspectorActions,
  ) {
    super();
    const tabs = new TabWidget();
    tabs.setSizePolicy('Ignored', 'Ignored');
    tabs.addTab((this.diagram = new Diagram(tr)), () => tr('diagram'));
    tabs.addTab((this.switches = new SwitchList(tr)), () => tr('connections'));
    tabs.addTab((this.tree = new ObjectTree(tr)), () => tr('objects'));

    const bar = new ToolBar(() => tr('connections'));
    bar.addActions([commands.showAll, commands.restoreAll]);
    bar.setSizePolicy('Fixed', 'Fixed');
    this.#notice.classList.add('notice');
    const row = new HBoxLayout(this.#notice);
    row.setContentsMargins(8, 0, 4, 0);
    row.addWidget(this.#note, 1);
    row.addWidget(bar);

    const column = new VBoxLayout(this);
    column.setSpacing(0);
    column.addWidget(tabs, 1);
    column.addWidget(this.#notice);
    // Outside the layout: its style sheet puts it in the corner beside the tabs.
    const exportButton = new ToolButton(this);
    exportButton.setAutoRaise(true);
    exportButton.setDefaultAction(commands.export);
  }

  setWiring(wiring: WiringState): void {
    const { selected, hasCuts } = wiring;
    const edges = shownEdges(wiring);
    const [name, n] = [selected && labelOf(selected), edges.length];
    this.diagram.setEdges(edges.slice(0, MAX_EDGES));
    this.switches.setEdges(edges.slice(0, MAX_EDGES));
    this.commands.showAll.setVisible(name !== null);
    this.commands.restoreAll.setVisible(hasCuts);
    this.#notice.setVisible(name !== null || hasCuts || n > MAX_EDGES);
    this.#note.setText(() => {
      if (name !== null) return this.tr('onlyOf', { name });
      return n > MAX_EDGES ? this.tr('tooMany', { limit: MAX_EDGES, n }) : this.tr('someCut');
    });
  }
}
