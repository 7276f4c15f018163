import { HBoxLayout, Label, PushButton, VBoxLayout, Widget, type BaseObject } from 'slotkit';
import { labelOf } from '../model/names.js';
import type { Problem } from '../model/target.js';
import { Diagram } from './diagram.js';
import { LogView } from './log-view.js';
import { ObjectTree } from './object-tree.js';
import { Outline } from './outline.js';
import { Pane } from './pane.js';
import styles from './panel.css?inline';
import type { InspectorTr } from './strings.js';
import { SwitchList } from './switch-list.js';

/** Holds the panes, in one column or two. No layout of Qt's wraps, so its style sheet does that. */
class Panes extends Widget {
  static override className = 'InspectorPanes';
}

/** All that the inspector shows: four panes, or the reason why it has nothing to watch. */
export class Panel extends Widget {
  static override className = 'InspectorPanel';
  static override styles = styles;

  readonly diagram: Diagram;
  readonly log: LogView;
  readonly switches: SwitchList;
  readonly tree: ObjectTree;
  readonly outline = new Outline(this);
  readonly exportButton: PushButton;
  readonly #tr: InspectorTr;
  readonly #targetId: () => string;
  readonly #targetName = new Label();
  readonly #message = new Label();
  readonly #panes = new Panes();
  readonly #wiringPanes: Pane[];

  constructor(tr: InspectorTr, targetId: () => string, parent: Widget) {
    super(parent);
    this.#tr = tr;
    this.#targetId = targetId;
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('title'));
    this.exportButton = new PushButton(() => tr('export'));
    this.#message.setAccessibleRole('status');

    this.diagram = new Diagram(tr);
    this.log = new LogView(tr);
    this.switches = new SwitchList(tr);
    this.tree = new ObjectTree(tr);
    const diagramPane = new Pane(() => tr('diagram'), this.diagram, this.#panes);
    new Pane(() => tr('log'), this.log, this.#panes);
    const switchPane = new Pane(() => tr('connections'), this.switches, this.#panes);
    new Pane(() => tr('objects'), this.tree, this.#panes);
    this.#wiringPanes = [diagramPane, switchPane];

    const column = new VBoxLayout(this);
    column.setSpacing(0);
    column.addLayout(this.#header());
    column.addWidget(this.#message, 1);
    column.addWidget(this.#panes, 1);
  }

  setTarget(target: Widget | Problem): void {
    const isFound = typeof target !== 'string';
    this.#targetName.setText(isFound ? `#${target.id} · ${labelOf(target)}` : '');
    this.#message.setText(isFound ? '' : () => this.#tr(target, { id: this.#targetId() }));
    this.#message.setVisible(!isFound);
    this.#panes.setVisible(isFound);
    this.exportButton.setVisible(isFound);
  }

  /** A selection leaves fewer wires to show, which must not move the tree from under the pointer. */
  holdPanes(selected: BaseObject | null): void {
    for (const pane of this.#wiringPanes) pane.setHeld(selected !== null);
  }

  #header(): HBoxLayout {
    const title = new Label(() => this.#tr('title'));
    title.classList.add('title');
    this.#targetName.classList.add('target');
    const names = new VBoxLayout();
    names.setSpacing(0);
    names.addWidget(title);
    names.addWidget(this.#targetName);
    const row = new HBoxLayout();
    row.setContentsMargins(12, 8, 10, 8);
    row.addLayout(names, 1);
    row.addWidget(this.exportButton);
    return row;
  }
}
