import type { Icon } from '../../core/actions/icon.js';
import { svgNode } from '../dom.js';

export { keptIcon, type Icon } from '../../core/actions/icon.js';

/** A new `svg` or `canvas` element that shows the icon. A style sheet gives it its size. */
export function iconNode(icon: Icon): Element {
  if (!('toCanvas' in icon)) return icon.cloneNode(true) as Element;
  const canvas = icon.toCanvas();
  canvas.style.cssText = 'object-fit:contain';
  return canvas;
}

/**
 * Stands in for `QIcon`: a picture in the colour of the text, from SVG path data on a square of 24.
 * `lines` is stroked, and `solid` is filled as well.
 */
export function pathIcon(lines: string, solid = ''): SVGElement {
  return svgNode(
    'svg',
    {
      viewBox: '0 0 24 24',
      'aria-hidden': 'true',
      fill: 'none',
      stroke: 'currentColor',
      'stroke-width': 2,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    svgNode('path', { d: lines }),
    svgNode('path', { d: solid, fill: 'currentColor' }),
  );
}
