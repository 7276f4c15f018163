import { connect, htmlNode, Signal, Widget } from 'slotkit';
import type { BaseObject, WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';
import { RowModel } from '../model/row-model.js';
import type { Problem } from '../model/target.js';
import { TreeRows, type TreeRow } from '../model/tree-rows.js';
import styles from './object-tree.css?inline';
import { RowList, span } from './row-list.js';
import type { InspectorTr } from './strings.js';

/** Who owns whom, like `QObject::dumpObjectTree()`, but live. */
export class ObjectTree extends RowList<TreeRow> {
  static override className = 'InspectorTree';
  static override styles = styles;

  /** `null` when the selection is cleared, or its object has left the tree. */
  readonly objectSelected = new Signal<BaseObject | null>(this);
  readonly #tr: InspectorTr;
  #tree = new TreeRows();
  #root: BaseObject | null = null;
  #selected: TreeRow | undefined;
  #isOnArrow = false;

  constructor(tr: InspectorTr) {
    super(new RowModel());
    this.#tr = tr;
    this.rowModel.setParent(this);
    this.setAccessibleName(() => tr('objects'));
    connect(this, 'rowChosen', this, (row) => this.#select(row));
    connect(this, 'clicked', this, ({ row }) => this.#click(row, false));
    connect(this, 'doubleClicked', this, ({ row }) => this.#click(row, true));
  }

  setTarget(target: BaseObject | Problem): void {
    this.#root = typeof target === 'string' ? null : target;
    this.#refresh();
  }

  /** Lets go of the objects, and forgets which rows were open. */
  reset(): void {
    this.#tree = new TreeRows();
    this.#root = null;
    this.#refresh();
  }

  deselect(): void {
    this.#select(undefined);
  }

  protected contentOf({ kind, label, object, count = 0, isOpen }: TreeRow): HTMLElement {
    const state = isOpen ? 'open' : 'closed';
    const arrow = { class: `arrow ${state}`, role: 'img', 'aria-label': this.#tr(state) };
    const look = object instanceof Widget ? (object.isVisible ? 'widget' : 'unseen') : kind;
    return span(
      `branch ${look}`,
      htmlNode('span', isOpen === undefined ? {} : arrow),
      kind === 'more' ? this.#tr('more', { n: count }) : label,
    );
  }

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    this.#isOnArrow = (event.native.composedPath()[0] as Element).matches('.arrow');
    super.mousePressEvent(event);
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const row = this.selectedRow;
    const { rows } = this.rowModel;
    const key = event.native.altKey ? '' : event.keyName;
    if (!row) super.keyPressEvent(event);
    else if (key === 'Escape') this.deselect();
    else if (key === 'Enter' || key === 'Space') this.#activate(row);
    else if (key === (row.isOpen ? 'ArrowLeft' : 'ArrowRight')) this.#activate(row);
    else if (key === 'ArrowRight') this.#select(rows.find((r) => r.parentKey === row.key) ?? row);
    else if (key === 'ArrowLeft') this.#select(rows.find((r) => r.key === row.parentKey) ?? row);
    else super.keyPressEvent(event);
  }

  #click(at: number, isDouble: boolean): void {
    const row = this.rowModel.rows[at];
    if (isDouble || this.#isOnArrow || !row.object) this.#activate(row);
  }

  #activate(row: TreeRow): void {
    const at = this.rowModel.rowOf(row.key);
    if (row.kind === 'more') this.#tree.showMore(row.parentKey ?? '');
    else this.#tree.setOpen(row.key, !row.isOpen);
    this.#refresh();
    // The first of the new rows has taken the place of the one that asked for them.
    if (row.kind === 'more') this.#select(this.rowModel.rows.at(at));
  }

  #select(row: TreeRow | undefined): void {
    const isNew = row?.key !== this.#selected?.key;
    this.#selected = row;
    this.selectKey(row?.key);
    if (isNew) this.objectSelected.emit(row?.object ?? null);
  }

  #refresh(): void {
    this.rowModel.setRows(this.#root ? this.#tree.list(this.#root) : []);
    this.#select(this.selectedRow);
  }
}
