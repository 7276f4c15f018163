import { setItemStyles, type Styles } from '../widget/inline-styles.js';
import type { Axis, Extent } from '../widget/size-policy.js';
import { cellStyles, type Fill, type LayoutItem, type WidgetItem } from './layout-item.js';

const STRETCHED: Fill = { self: 'stretch', styles: {} };

/** Qt's `QSpacerItem`. It counts only along its box. */
export class SpacerItem implements LayoutItem {
  readonly element = document.createElement('div');
  readonly isEmpty = false;

  constructor(private readonly length: Extent) {}

  extent(): Extent {
    return this.length;
  }

  fill(): Fill {
    return STRETCHED;
  }

  place(...styles: Styles[]): void {
    setItemStyles(this.element, ...styles);
  }
}

/** Flexbox cannot align an item along the box, so such a widget gets an element for its cell. */
export class AlignedItem implements LayoutItem {
  readonly element = document.createElement('div');

  constructor(private readonly inner: WidgetItem) {}

  get isEmpty(): boolean {
    return this.inner.isEmpty;
  }

  extent(axis: Axis): Extent {
    return this.inner.extent(axis);
  }

  fill(): Fill {
    return STRETCHED;
  }

  place(...styles: Styles[]): void {
    const { element, inner } = this;
    const display = this.isEmpty ? 'none' : 'grid';
    setItemStyles(element, ...styles, { display, gridTemplate: '100% / 100%' });
    if (!element.firstChild) element.append(inner.element);
    inner.place(cellStyles(inner));
  }
}
