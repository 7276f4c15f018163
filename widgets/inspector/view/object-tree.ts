import { htmlNode, Signal, Widget, type BaseObject, type WidgetKeyEvent } from 'slotkit';
import type { Problem } from '../model/target.js';
import { TreeRows, type TreeRow } from '../model/tree-rows.js';
import { ItemView, setAria } from './item-view.js';
import styles from './object-tree.css?inline';
import type { InspectorTr } from './strings.js';

/** Who owns whom, like `QObject::dumpObjectTree()`, but live. */
export class ObjectTree extends ItemView<TreeRow> {
  static override className = 'InspectorTree';
  static override styles = styles;

  /** `null` when the selection is cleared, or its object has left the tree. */
  readonly objectSelected = new Signal<BaseObject | null>(this);
  readonly #tr: InspectorTr;
  #model = new TreeRows();
  #root: Widget | null = null;

  constructor(tr: InspectorTr) {
    super(() => tr('objects'));
    this.#tr = tr;
  }

  setTarget(target: Widget | Problem): void {
    const root = typeof target === 'string' ? null : target;
    if (root !== this.#root) this.#model = new TreeRows();
    this.#root = root;
    this.#refresh();
  }

  clearSelection(): void {
    this.#select(undefined);
  }

  protected paintRow(element: HTMLElement, row: TreeRow): void {
    const label = row.kind === 'more' ? this.#tr('more', { n: row.count ?? 0 }) : row.label;
    if (element.textContent !== label) {
      element.role = 'treeitem';
      element.dataset.kind = row.object instanceof Widget ? 'widget' : row.kind;
      element.replaceChildren(htmlNode('span', { class: 'twisty' }), htmlNode('span', {}, label));
    }
    setAria(element, 'expanded', row.isOpen);
    element.classList.toggle('unseen', row.object instanceof Widget && !row.object.isVisible);
  }

  protected choose(row: TreeRow, clicked?: Element): void {
    if (!clicked) this.#select(row);
    else if (!row.object || (clicked.matches('.twisty') && row.isOpen !== undefined)) {
      this.#activate(row);
    } else this.#select(row.key === this.currentKey ? undefined : row);
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const row = this.currentRow;
    const { keyName } = event;
    if (row && keyName === 'Escape') this.clearSelection();
    else if (row && (keyName === 'Enter' || keyName === 'Space')) this.#activate(row);
    else if (row && keyName === 'ArrowRight') this.#goIn(row);
    else if (row && keyName === 'ArrowLeft') this.#goOut(row);
    else super.keyPressEvent(event);
  }

  #goIn(row: TreeRow): void {
    if (row.isOpen === false) this.#activate(row);
    else this.#select(this.rows.find(({ parentKey }) => parentKey === row.key) ?? row);
  }

  #goOut(row: TreeRow): void {
    if (row.isOpen) this.#activate(row);
    else this.#select(this.rows.find(({ key }) => key === row.parentKey) ?? row);
  }

  #activate(row: TreeRow): void {
    if (row.kind === 'more') this.#model.showMore(row.parentKey ?? '');
    else this.#model.setOpen(row.key, !row.isOpen);
    const at = this.rows.indexOf(row);
    const wasCurrent = row.key === this.currentKey;
    this.#refresh();
    // The first of the new rows has taken the place of the one that asked for them.
    if (row.kind === 'more' && wasCurrent) this.#select(this.rows.at(at));
  }

  #select(row: TreeRow | undefined): void {
    if (row?.key === this.currentKey) return;
    this.currentKey = row?.key;
    this.update();
    this.objectSelected.emit(row?.object ?? null);
  }

  #refresh(): void {
    this.rows = this.#root ? this.#model.list(this.#root) : [];
    if (!this.currentRow) this.clearSelection();
    this.update();
  }
}
