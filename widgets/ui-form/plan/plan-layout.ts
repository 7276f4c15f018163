import {
  FormLayout,
  GridLayout,
  HBoxLayout,
  SpacerItem,
  StackedLayout,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { alignmentOf, propertiesOf, take, type Properties } from '../file/values.js';
import { attributeOf, childrenOf } from '../file/xml.js';
import { LAYOUTS } from '../tables/classes.js';
import type { Child } from '../tables/containers.js';
import { leaveOutRest } from './plan-properties.js';
import { Part, type Plan } from './plan.js';

/** Puts a widget, a layout or a spacer in its place. */
type Place = (child: Pick<Child, 'part' | 'stretch'>) => void;

interface LayoutHost {
  readonly plan: Plan;
  /** For each layout that the file gives none, or -1. */
  readonly spacing: number;
  planWidget(element: Element, place: Place, depth: number): void;
}

const NO_STRETCH = [0, 0];
const SPACING = 6;

const numbersIn = (element: Element, name: string): number[] =>
  attributeOf(element, name).split(',').map(Number);

/** `margin` is the style's, for each side that the file does not give. */
export function planLayout(
  host: LayoutHost,
  element: Element,
  place: Place,
  margin: number,
  depth: number,
): void {
  const { plan } = host;
  checkLimit('levels of nesting', depth);
  const [qtClass, name] = [attributeOf(element, 'class'), attributeOf(element, 'name')];
  const type = LAYOUTS.get(qtClass);
  if (!type) plan.warn(`${qtClass} is not supported, and shows as a column`, name);
  const layout = plan.add(new Part(type ?? VBoxLayout, qtClass, name));
  place({ part: layout, stretch: NO_STRETCH });
  planSpacing(host, layout, propertiesOf(element), margin);
  for (const minimum of ['rowminimumheight', 'columnminimumwidth']) {
    if (numbersIn(element, minimum).some(Boolean)) plan.leaveOut(`The property "${minimum}"`, name);
  }

  const isGrid = layout.is(GridLayout);
  const stretches = numbersIn(element, 'stretch');
  childrenOf(element, 'item').forEach((item, index) => {
    const content = item.firstElementChild;
    const placeItem = isGrid
      ? inGrid(plan, layout, item)
      : inBox(plan, layout, item, index, stretches[index]);
    if (content?.tagName === 'widget') host.planWidget(content, placeItem, depth + 1);
    if (content?.tagName === 'layout') planLayout(host, content, placeItem, 0, depth + 1);
    if (content?.tagName === 'spacer') placeItem({ part: spacerOf(content), stretch: NO_STRETCH });
  });
  for (const [attribute, method] of [
    ['rowstretch', 'setRowStretch'],
    ['columnstretch', 'setColumnStretch'],
  ]) {
    numbersIn(element, attribute).forEach((stretch, index) => {
      if (stretch) plan.call(layout, method, index, stretch);
    });
  }
}

function planSpacing(host: LayoutHost, layout: Part, properties: Properties, margin: number): void {
  const { plan } = host;
  const number = (name: string, usual = -1): number | undefined => {
    const given = take(properties, name)?.number ?? usual;
    return given >= 0 ? given : undefined;
  };
  const all = number('margin') ?? margin;
  const sides = ['left', 'top', 'right', 'bottom'].map((side) => number(`${side}Margin`) ?? all);
  if (sides.some(Boolean)) plan.call(layout, 'setContentsMargins', ...sides);

  const spacing = number('spacing', host.spacing);
  const [across = spacing, down = spacing] = [
    number('horizontalSpacing'),
    number('verticalSpacing'),
  ];
  if ((across ?? down) !== undefined) {
    plan.call(layout, 'setSpacing', Math.min(across ?? SPACING, down ?? SPACING));
  }
  if ((across ?? SPACING) !== (down ?? SPACING)) {
    plan.leaveOut('The larger spacing', layout.name);
  }
  leaveOutRest(plan, properties, layout.name);
}

function spacerOf(element: Element): Part {
  const properties = propertiesOf(element);
  const size = properties.get('sizeHint')?.size ?? [0, 0];
  const policies = [properties.get('sizeType')?.keyword ?? 'Expanding', 'Minimum'];
  if (properties.get('orientation')?.keyword === 'Vertical') policies.reverse();
  return new Part(SpacerItem, '', '', [...size, ...policies]);
}

/** An item's alignment, as the last argument of `addWidget()` or as none. */
function alignmentIn(item: Element): unknown[] {
  const text = attributeOf(item, 'alignment');
  return text ? [alignmentOf(text)] : [];
}

function inBox(plan: Plan, box: Part, item: Element, index: number, given = 0): Place {
  return ({ part, stretch: own }) => {
    const stretch = given || own[box.base === HBoxLayout ? 0 : 1];
    if (part.base === SpacerItem) {
      plan.call(box, 'addSpacerItem', part);
      if (stretch) plan.call(box, 'setStretch', index, stretch);
      return;
    }
    const alignment = isLayout(part) ? [] : alignmentIn(item);
    const hasRest = (stretch || alignment.length > 0) && box.base !== StackedLayout;
    const rest = hasRest ? [stretch, ...alignment] : [];
    plan.call(box, isLayout(part) ? 'addLayout' : 'addWidget', part, ...rest);
  };
}

function inGrid(plan: Plan, grid: Part, item: Element): Place {
  const [row, column, rowSpan, columnSpan] = ['row', 'column', 'rowspan', 'colspan'].map(
    (name, i) => Math.max(parseInt(attributeOf(item, name)) || 0, i < 2 ? 0 : 1),
  );
  checkLimit('rows', row);
  checkLimit('columns', column);
  checkLimit('cells in a span', Math.max(rowSpan, columnSpan));
  return ({ part, stretch: [horizontal, vertical] }) => {
    const kind = part.base === SpacerItem ? 'Item' : isLayout(part) ? 'Layout' : 'Widget';
    if (grid.base === FormLayout && kind !== 'Item') {
      const role = columnSpan > 1 ? 'Spanning' : column > 0 ? 'Field' : 'Label';
      if (item.hasAttribute('alignment')) plan.leaveOut('The property "alignment"', part.name);
      plan.call(grid, `set${kind}`, row, role, part);
      return;
    }
    const alignment = kind === 'Widget' ? alignmentIn(item) : [];
    const rest =
      rowSpan * columnSpan > 1 || alignment.length > 0 ? [rowSpan, columnSpan, ...alignment] : [];
    plan.call(grid, `add${kind}`, part, row, column, ...rest);
    if (horizontal) plan.call(grid, 'setColumnStretch', column, horizontal);
    if (vertical) plan.call(grid, 'setRowStretch', row, vertical);
  };
}

const isLayout = (part: Part): boolean => !part.is(Widget) && part.base !== SpacerItem;
