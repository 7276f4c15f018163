import { checkKeyword } from '../core/check-keyword.js';
import type { WidgetGeometry } from '../widget/geometry.js';
import { px, type Styles } from '../widget/inline-styles.js';
import { isKnown, type Axis, type Extent } from '../widget/size-policy.js';
import { Widget } from '../widget/widget.js';

export type Edge = 'start' | 'center' | 'end';

/** On an aligned axis a widget keeps its size hint, and does not fill its cell. */
export interface Alignment {
  readonly horizontal?: Edge | null;
  readonly vertical?: Edge | null;
}

export function checkAlignment(alignment: Alignment): Alignment {
  if (typeof alignment !== 'object') {
    const given = String(alignment);
    throw new TypeError(`"${given}" is no alignment. Write it like { horizontal: 'end' }.`);
  }
  for (const edge of [alignment.horizontal, alignment.vertical]) {
    if (edge) checkKeyword(edge, 'alignment', ['start', 'center', 'end']);
  }
  return alignment;
}

/** Qt's `QLayoutItem`: a widget, a nested layout or a spacer, as a layout sees it. */
export interface LayoutItem {
  readonly element: HTMLElement;
  /** A hidden widget, or a layout with nothing to show, counts as absent. */
  readonly isEmpty: boolean;
  extent(axis: Axis): Extent;
  /** The CSS that makes the element fill its cell along an axis, as far as it may. */
  fill(axis: Axis): Fill;
  /** Sets the styles that the layout has chosen. */
  place(...styles: Styles[]): void;
}

export interface Fill {
  readonly self: Edge | 'stretch';
  readonly styles: Styles;
}

export const sizeStyles = (axis: Axis, size: string, min: string, max: string): Styles =>
  axis === 'width'
    ? { width: size, minWidth: min, maxWidth: max }
    : { height: size, minHeight: min, maxHeight: max };

/** The least length in CSS. Left empty, it is the least that the content wraps to. */
export const cssMin = ({ min, isRigid }: Extent): string =>
  px(min) || (isRigid ? 'max-content' : '');

/** Qt's `QWidgetItem`. */
export class WidgetItem implements LayoutItem {
  readonly #geometry: WidgetGeometry;

  constructor(
    readonly element: Widget,
    readonly alignment: Alignment | null,
  ) {
    if (!(element instanceof Widget))
      throw new TypeError('addWidget() takes a Widget. For a layout, use addLayout().');
    if (alignment) checkAlignment(alignment);
    this.#geometry = element.widgetGeometry;
  }

  get isEmpty(): boolean {
    return this.#geometry.isHidden;
  }

  extent(axis: Axis): Extent {
    const extent = this.#geometry.extent(axis);
    // The cell of an aligned widget may grow, although the widget will not.
    return this.edge(axis) ? { ...extent, max: Infinity, expands: false } : extent;
  }

  edge(axis: Axis): Edge | null | undefined {
    return axis === 'width' ? this.alignment?.horizontal : this.alignment?.vertical;
  }

  fill(axis: Axis): Fill {
    const extent = this.#geometry.extent(axis);
    const { hint, max } = extent;
    const edge = this.edge(axis);
    const limit = edge && isKnown(hint) ? hint : max;
    if (!edge && limit === Infinity) {
      return { self: 'stretch', styles: sizeStyles(axis, '', cssMin(extent), '') };
    }
    // As in Qt, a widget that cannot fill its cell sits at the start, halfway down.
    const self = edge ?? (axis === 'width' ? 'start' : 'center');
    const size = isKnown(edge ? hint : max) ? '100%' : '';
    return { self, styles: sizeStyles(axis, size, cssMin(extent), px(limit)) };
  }

  place(...styles: Styles[]): void {
    this.#geometry.applyStyles(styles);
  }
}

/** The styles of an item in a cell of a CSS grid. */
export function cellStyles(item: LayoutItem): Styles {
  const [across, down] = [item.fill('width'), item.fill('height')];
  return { ...across.styles, ...down.styles, justifySelf: across.self, alignSelf: down.self };
}
