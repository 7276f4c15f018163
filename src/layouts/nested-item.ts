import { px, StyleGroup, type Styles } from '../widget/inline-styles.js';
import type { Axis, Extent } from '../widget/size-policy.js';
import { sizeStyles, type Fill, type LayoutItem } from './layout-item.js';
import { Layout } from './layout.js';

/** A layout inside another. It gets a plain element to arrange its items in. */
export class NestedItem implements LayoutItem {
  readonly element = document.createElement('div');
  readonly #styles = new StyleGroup(this.element);

  constructor(private readonly layout: Layout) {
    if (!(layout instanceof Layout))
      throw new TypeError('addLayout() takes a layout. For a widget, use addWidget().');
  }

  get isEmpty(): boolean {
    return this.layout.entries.length === 0;
  }

  extent(axis: Axis): Extent {
    return this.layout.extent(axis);
  }

  fill(axis: Axis): Fill {
    return { self: 'stretch', styles: sizeStyles(axis, '', px(this.extent(axis).min), '') };
  }

  place(...styles: Styles[]): void {
    this.#styles.set(...styles, this.layout.arrange(this.element));
  }
}
