import { StyleGroup, type Styles } from '../widget/inline-styles.js';
import type { Axis, Extent } from '../widget/size-policy.js';
import { cellStyles, type Fill, type LayoutItem, type WidgetItem } from './layout-item.js';

/** Flexbox cannot align an item along the box, so such a widget gets an element for its cell. */
export class AlignedItem implements LayoutItem {
  readonly element = document.createElement('div');
  readonly #styles = new StyleGroup(this.element);

  constructor(private readonly inner: WidgetItem) {}

  get isEmpty(): boolean {
    return this.inner.isEmpty;
  }

  extent(axis: Axis): Extent {
    return this.inner.extent(axis);
  }

  fill(): Fill {
    return { self: 'stretch', styles: {} };
  }

  place(...styles: Styles[]): void {
    const { element, inner } = this;
    const display = this.isEmpty ? 'none' : 'grid';
    this.#styles.set(...styles, { display, gridTemplate: '100% / 100%' });
    if (!element.firstChild) element.append(inner.element);
    inner.place(cellStyles(inner));
  }
}
