import { svgNode } from '../dom.js';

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
