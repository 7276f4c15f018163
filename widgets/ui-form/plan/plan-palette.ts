import { Palette } from 'slotkit';
import { colorOf, type Value } from '../file/values.js';
import { attributeOf, childOf, childrenOf } from '../file/xml.js';
import { Part, type Plan } from './plan.js';

const ROLE = /^(Window(Text)?|Base|Text|Button(Text)?|Highlight(edText)?|Light|Mid|Dark)$/;

/** A `Palette` has one group of colours, which is Qt's active one. */
export function planPalette(plan: Plan, owner: Part, { element }: Value): Part {
  const colorsIn = (group: string): [role: string, color: string | undefined][] =>
    childrenOf(childOf(element, group)).map((role) => [
      attributeOf(role, 'role'),
      colorOf(childOf(role, 'brush')),
    ]);
  const palette = new Part(Palette, 'QPalette', owner.name);
  const active = new Map(colorsIn('active'));
  for (const [role, color] of active) {
    if (color && ROLE.test(role)) plan.call(palette, 'setColor', role, color);
  }
  const isLost = ([role, color]: [string, string | undefined]): boolean =>
    !color || !ROLE.test(role) || color !== active.get(role);
  if (['active', 'inactive', 'disabled'].flatMap(colorsIn).some(isLost)) {
    plan.leaveOut('Part of a palette', owner.name);
  }
  return palette;
}
