// A check's input reaches any widget, and a user's does not. This finds what would be in the way.
import type { Widget } from 'slotkit';

/** Borders may touch, and rounding may cost a pixel. */
const SLACK = 2;

function overlap(one: Widget, other: Widget): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK
  );
}

const isInNoLayout = (widget: Widget): boolean => getComputedStyle(widget).position === 'absolute';

/** Says what is wrong with the places of these widgets, if anything. Windows may overlap. */
export function misplacement(
  shown: readonly Widget[],
  nameOf: (widget: Widget) => string,
): string | undefined {
  for (const parent of shown.filter(({ layout }) => layout)) {
    const children = shown.filter((child) => child.parentWidget === parent && !child.isWindow);
    const under = (child: Widget): Widget | undefined =>
      children.find((other) => other !== child && overlap(child, other));
    for (const child of children.filter(isInNoLayout)) {
      const other = under(child);
      if (!other && (child.offsetHeight === 0 || overlap(child, parent))) continue;
      const where = other ? `over ${nameOf(other)}` : 'outside its parent';
      return `No layout holds ${nameOf(child)}, and it lies ${where}. Add it to one.`;
    }
    for (const child of children) {
      const other = under(child);
      if (other) return `One place in a layout holds both ${nameOf(child)} and ${nameOf(other)}.`;
    }
  }
  return undefined;
}
