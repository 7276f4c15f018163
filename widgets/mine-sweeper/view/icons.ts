import { svgNode } from 'slotkit';

/** A picture on a 24 by 24 grid: a path that is stroked, and one that is filled as well. */
export type Icon = readonly [lines: string, solid?: string];

const FLAG: Icon = ['M8 20V4', 'M8 4c4 0 5 4 10 4-3 3-6 4-10 4z'];
const BURR = 'M12 3v3m0 12v3M4.2 7.5l2.6 1.5m10.4 6 2.6 1.5m0-9L17.2 9M6.8 15l-2.6 1.5';
const CAT = 'M3.5 3.5 8 6.5a11 11 0 0 1 8 0l4.5-3V13a8.5 7.5 0 0 1-17 0z';

export const ICONS = {
  flag: FLAG,
  mine: [`${BURR}M12 6l5.2 3v6L12 18l-5.2-3V9z`, 'M12 10.5l1.3.750v1.5L12 13.5l-1.3-.75v-1.5z'],
  exploded: [
    '',
    'm12 3 2 5.5L19.5 6 17 11l4 3-5.5 1 .5 5.5-4-3.5-4.5 3.5L8 15l-5-1.5 4.5-3L5 5.5l5 2.5z',
  ],
  'wrong-flag': ['M8 20V4c4 0 5 4 10 4-3 3-6 4-10 4M13 14l7 7m0-7-7 7'],
  pause: ['M9 6v12m6-12v12'],
  resume: ['', 'M8 6v12l10-6z'],
  hint: ['M9 16v-2a6 6 0 1 1 6 0v2zm1 4h4'],
  menu: ['M5 7h14M5 12h14M5 17h14'],
  close: ['M6 6l12 12m0-12L6 18'],
  calm: [`${CAT}M8.5 11.5v1m7-1v1M10 16q1 1 2 0 1 1 2 0`],
  wary: [`${CAT}M8.5 10.5v2.5m7-2.5V13M12 16.5v.1`],
  asleep: [`${CAT}M7 12q1.5 1.5 3 0m4 0q1.5 1.5 3 0M11.5 16.5h1`],
  glad: [`${CAT}M7 12q1.5-2 3 0m4 0q1.5-2 3 0M9 15.5q3 3 6 0`],
  sorry: [`${CAT}m3.5 7 2.5 1.5L7 13.5m10-3L14.5 12l2.5 1.5M10 17q2-1.5 4 0`],
} as const satisfies Record<string, Icon>;

export function drawIcon([lines, solid = '']: Icon): SVGElement {
  return svgNode(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svgNode('path', { d: lines }),
    svgNode('path', { d: solid, fill: 'currentColor' }),
  );
}
