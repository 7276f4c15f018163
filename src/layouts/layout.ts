import { BaseObject } from '../core/base-object.js';
import { GEOMETRY, type WidgetLayout } from '../widget/geometry.js';
import { px, setContainerStyles, type Styles } from '../widget/inline-styles.js';
import type { Axis, Extent } from '../widget/size-policy.js';
import { Widget } from '../widget/widget.js';
import type { LayoutItem } from './layout-item.js';

/** An item with what its layout needs to place it, such as its stretch or its row. */
export type Entry<Placement> = Placement & { readonly item: LayoutItem };

/**
 * Qt's `QLayout`. It turns size hints, policies and stretch into flexbox or grid styles whenever
 * they change. The browser does the measuring, so no script runs on a resize.
 */
export abstract class Layout<Placement extends object = object>
  extends BaseObject
  implements WidgetLayout
{
  static override className = 'Layout';

  /** By widget, nested layout or spacer, in the order of adding. */
  readonly #entries = new Map<object, Entry<Placement>>();
  #spacing = 6;
  #margins = [0, 0, 0, 0];

  /** With a `parent`, this becomes its layout. */
  constructor(parent: Widget | null = null) {
    super();
    parent?.setLayout(this);
  }

  get parentWidget(): Widget | null {
    const { parent } = this;
    if (parent instanceof Layout) return parent.parentWidget;
    return parent instanceof Widget ? parent : null;
  }

  get spacing(): number {
    return this.#spacing;
  }

  setSpacing(px: number): void {
    this.#spacing = px;
    this.invalidate();
  }

  setContentsMargins(left: number, top: number, right: number, bottom: number): void {
    this.#margins = [top, right, bottom, left];
    this.invalidate();
  }

  /** Whether this layout, or one nested in it, places `widget`. */
  contains(widget: Widget): boolean {
    let layout: BaseObject | null = widget[GEOMETRY].placedBy;
    while (layout instanceof Layout && layout !== this) layout = layout.parent;
    return layout === this;
  }

  /** As in Qt, the widget stays its parent's child: hide it, destroy it or add it elsewhere. */
  removeWidget(widget: Widget): void {
    if (this.contains(widget)) (widget[GEOMETRY].placedBy as Layout).#drop(widget);
  }

  override setParent(parent: BaseObject | null): void {
    const before = this.parent;
    if (parent === before) return;
    this.invalidate();
    super.setParent(parent);
    if (before instanceof Layout) before.#drop(this);
    if (before instanceof Widget && before[GEOMETRY].layout === this)
      before[GEOMETRY].layout = null;
    this.#adoptWidgets();
    this.invalidate();
  }

  /** The widgets live on as children of the parent widget. */
  override destroy(): void {
    for (const key of this.#entries.keys()) this.#drop(key);
    super.destroy();
  }

  /** @internal */
  extent(axis: Axis): Extent {
    const [top, right, bottom, left] = this.#margins;
    const margins = axis === 'width' ? left + right : top + bottom;
    const { min, hint, max, expands } = this.contentExtent(axis);
    return { min: min + margins, hint: hint + margins, max: max + margins, expands, margins };
  }

  /** @internal */
  arrange(container: HTMLElement | ShadowRoot): void {
    let previous: Element | undefined;
    for (const { item } of this.#entries.values()) {
      // Moving an element would cost it the focus, so those in their place stay there.
      if (previous && previous.nextSibling !== item.element) previous.after(item.element);
      else if (item.element.parentNode !== container) container.prepend(item.element);
      previous = item.element;
      if (item.isEmpty) item.place();
    }
    const isCollapsed = this.parent instanceof Layout && this.entries.length === 0;
    setContainerStyles(container, {
      ...this.placeItems(),
      ...(isCollapsed && { display: 'none' }),
      boxSizing: 'border-box',
      padding: this.#margins.some(Boolean) ? this.#margins.map((side) => px(side)).join(' ') : '',
    });
  }

  /** @internal */
  get entries(): Entry<Placement>[] {
    return [...this.#entries.values()].filter(({ item }) => !item.isEmpty);
  }

  /**
   * What the items ask for together, without the margins.
   * @internal
   */
  protected abstract contentExtent(axis: Axis): Extent;

  /**
   * Sets each item's styles, and returns those of their container.
   * @internal
   */
  protected abstract placeItems(): Styles;

  /** @internal */
  protected add(key: object, item: LayoutItem, placement: Placement): void {
    this.#drop(key);
    if (key instanceof Layout) key.setParent(this);
    if (key instanceof Widget) {
      if (this.parentWidget) key.setParent(this.parentWidget);
      key[GEOMETRY].placedBy?.removeWidget(key);
      key[GEOMETRY].placedBy = this;
    }
    this.#entries.set(key, { ...placement, item });
    this.invalidate();
  }

  /** @internal */
  protected invalidate(): void {
    this.parentWidget?.updateGeometry();
  }

  #drop(key: object): void {
    const element = this.#entries.get(key)?.item.element;
    if (!this.#entries.delete(key)) return;
    if (key instanceof Widget) {
      key[GEOMETRY].placedBy = null;
      key.updateGeometry();
    }
    this.invalidate();
    // Last, because a widget's `hideEvent()` may do anything.
    element?.remove();
  }

  /** A layout owns no widgets. They belong to the widget that it is set on, however late. */
  #adoptWidgets(): void {
    const owner = this.parentWidget;
    for (const key of this.#entries.keys()) {
      if (key instanceof Layout) key.#adoptWidgets();
      if (key instanceof Widget && owner) key.setParent(owner);
    }
  }
}
