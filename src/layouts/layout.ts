import { BaseObject } from '../core/base-object.js';
import { checkNumber } from '../core/check-number.js';
import { placeInOrder } from '../widget/dom.js';
import { moveFocusOn } from '../widget/focus.js';
import type { WidgetLayout } from '../widget/geometry.js';
import { px, type Styles } from '../widget/inline-styles.js';
import { BOX } from '../widget/parts.js';
import type { Axis, Extent } from '../widget/size-policy.js';
import { Widget } from '../widget/widget.js';
import type { LayoutItem } from './layout-item.js';
import type { SpacerItem } from './spacer-item.js';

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

  /**
   * By widget, nested layout or spacer, in order.
   * @internal
   */
  protected readonly entryOf = new Map<object, Entry<Placement>>();
  #spacing: number | undefined;
  #margins = [0, 0, 0, 0];

  /** With a `parent`, this becomes its layout. */
  constructor(parent: Widget | null = null) {
    super();
    parent?.setLayout(this);
  }

  /** The number of items: widgets, nested layouts and spacers, hidden or not. */
  get count(): number {
    return this.entryOf.size;
  }

  get parentWidget(): Widget | null {
    const { parent } = this;
    if (parent instanceof Widget) return parent;
    return parent instanceof Layout ? parent.parentWidget : null;
  }

  /** Until it is set, that of the layout that this one is nested in, or else 6. */
  get spacing(): number {
    return this.#spacing ?? (this.parent instanceof Layout ? this.parent.spacing : 6);
  }

  /** As in Qt, -1 goes back to the inherited spacing. */
  setSpacing(px: number): void {
    this.#spacing = px < 0 ? undefined : checkNumber(px, 'setSpacing');
    this.invalidate();
  }

  setContentsMargins(left: number, top: number, right: number, bottom: number): void {
    this.#margins = [top, right, bottom, left].map((side) =>
      checkNumber(side, 'setContentsMargins'),
    );
    this.invalidate();
  }

  /** Whether this layout, or one nested in it, places `widget`. */
  contains(widget: Widget): boolean {
    let layout: BaseObject | null = widget.widgetGeometry.placedBy;
    while (layout instanceof Layout && layout !== this) layout = layout.parent;
    return layout === this;
  }

  /** The place of an item among this layout's own, or -1. */
  indexOf(item: Widget | Layout | SpacerItem): number {
    return [...this.entryOf.keys()].indexOf(item);
  }

  /** Takes out a spacer or a nested layout, whose widgets stay children as with `removeWidget()`. */
  removeItem(item: Layout | SpacerItem): void {
    if (item instanceof Layout && item.parent === this) item.setParent(null);
    else this.#drop(item);
  }

  /** As in Qt, the widget stays its parent's child: hide it, destroy it or add it elsewhere. */
  removeWidget(widget: Widget): void {
    if (this.contains(widget)) (widget.widgetGeometry.placedBy as Layout).#drop(widget);
  }

  override setParent(parent: BaseObject | null): void {
    const before = this.parent;
    if (parent === before) return;
    this.invalidate();
    super.setParent(parent);
    if (before instanceof Layout) before.#drop(this);
    if (before instanceof Widget && before.widgetGeometry.layout === this)
      before.widgetGeometry.layout = null;
    this.#adoptWidgets();
    this.invalidate();
  }

  /** The widgets live on as children of the parent widget. */
  override destroy(): void {
    for (const key of this.entryOf.keys()) this.#drop(key);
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
  arrange(container: HTMLElement | ShadowRoot): Styles {
    const items = [...this.entryOf.values()].map(({ item }) => item);
    placeInOrder(
      container,
      items.map((item) => item.element),
    );
    for (const item of items) if (item.isEmpty) item.place();
    const isCollapsed = this.parent instanceof Layout && this.entries.length === 0;
    return {
      ...this.placeItems(),
      ...(isCollapsed && { display: 'none' }),
      boxSizing: 'border-box',
      padding: this.#margins.some(Boolean) ? this.#margins.map((side) => px(side)).join(' ') : '',
    };
  }

  /** @internal */
  get entries(): Entry<Placement>[] {
    return [...this.entryOf.values()].filter(({ item }) => !item.isEmpty);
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
  protected add(key: object, item: LayoutItem, placement: Placement, index = -1): void {
    const entries = this.entryOf;
    if (entries.has(key)) this.#drop(key);
    if (key instanceof Widget) {
      const owner = this.parentWidget;
      if (owner) key.setParent(owner);
      const geometry = key.widgetGeometry;
      geometry.placedBy?.removeWidget(key);
      geometry.placedBy = this;
    } else if (key instanceof Layout) {
      key.setParent(this);
    }
    if (item.element !== key) item.element.toggleAttribute(BOX, true);
    const later = index < 0 ? [] : [...entries].slice(index);
    entries.set(key, Object.assign(placement, { item }));
    for (const [other, entry] of later) {
      entries.delete(other);
      entries.set(other, entry);
    }
    this.invalidate();
  }

  /** @internal */
  protected invalidate(): void {
    this.parentWidget?.updateGeometry();
  }

  #drop(key: object): void {
    const element = this.entryOf.get(key)?.item.element;
    if (!this.entryOf.delete(key)) return;
    if (key instanceof Widget) {
      moveFocusOn(key);
      key.widgetGeometry.placedBy = null;
      key.updateGeometry();
    }
    this.invalidate();
    // Last, because a widget's `hideEvent()` may do anything.
    element?.remove();
  }

  /** A layout owns no widgets. They belong to the widget that it is set on, however late. */
  #adoptWidgets(): void {
    const owner = this.parentWidget;
    for (const key of this.entryOf.keys()) {
      if (key instanceof Layout) key.#adoptWidgets();
      if (key instanceof Widget && owner) key.setParent(owner);
    }
  }
}
