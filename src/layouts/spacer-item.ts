import { px, StyleGroup, type Styles } from '../widget/inline-styles.js';
import {
  checkPolicy,
  constrain,
  type Axis,
  type Extent,
  type SizePolicy,
} from '../widget/size-policy.js';
import { sizeStyles, type Fill } from './layout-item.js';

/** Qt's `QSpacerItem`: empty space with a size hint and policies. It has no spacing beside it. */
export class SpacerItem {
  /** @internal */
  readonly element = document.createElement('div');
  /** @internal */
  readonly isEmpty = false;
  readonly #styles = new StyleGroup(this.element);
  readonly #extents: Record<Axis, Extent>;

  constructor(
    width: number,
    height: number,
    horizontal: SizePolicy = 'Minimum',
    vertical: SizePolicy = 'Minimum',
  ) {
    this.#extents = { width: extentOf(width, horizontal), height: extentOf(height, vertical) };
  }

  /** @internal */
  extent(axis: Axis): Extent {
    return this.#extents[axis];
  }

  /** @internal */
  fill(axis: Axis): Fill {
    return { self: 'stretch', styles: sizeStyles(axis, '', px(this.extent(axis).min || NaN), '') };
  }

  /** @internal */
  place(...styles: Styles[]): void {
    this.#styles.set(...styles);
  }
}

function extentOf(hint: number, policy: SizePolicy): Extent {
  checkPolicy(policy);
  return constrain({ min: 0, hint, expands: false }, { policy, min: 0, max: Infinity });
}
