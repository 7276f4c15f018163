import { ButtonGroup, VBoxLayout } from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { propertiesOf, take, type Properties } from '../file/values.js';
import { attributeOf, childOf, childrenOf, wordIn } from '../file/xml.js';
import {
  FORM_POINT_SIZE,
  FORM_STYLES,
  QT_DEFAULTS,
  WIDGETS,
  type WidgetClass,
} from '../tables/classes.js';
import { CONTAINERS, HAS_PAGES, type Child } from '../tables/containers.js';
import { fontOf, HEADER_PROPERTY, OF_ANY_WIDGET } from '../tables/properties.js';
import { chooseClass } from './choose-class.js';
import { planActions, planEntries } from './plan-actions.js';
import { planItems } from './plan-items.js';
import { planLayout } from './plan-layout.js';
import { planProperties } from './plan-properties.js';
import { planSizes } from './plan-sizes.js';
import { Part, type Plan } from './plan.js';

/** What the planning of one file shares. */
export interface Scope {
  readonly plan: Plan;
  readonly classes: ReadonlyMap<string, WidgetClass>;
  /** Each promoted class, with the class that it extends. */
  readonly bases: ReadonlyMap<string, string>;
  readonly groups: ReadonlyMap<string, Element>;
  /** From `<layoutdefault>`, or -1. */
  readonly layoutDefault: (name: 'margin' | 'spacing') => number;
  readonly menus: Set<Part>;
  readonly buddies: Map<Part, string>;
}

/** The margins that Qt's style gives a layout. */
const [WINDOW_MARGIN, CHILD_MARGIN] = [11, 9];

export function planTop(scope: Scope, element: Element, ownClass?: WidgetClass): void {
  const { plan } = scope;
  const top = chooseClass(scope, element, ownClass);
  const properties = propertiesOf(element);
  const font = take(properties, 'font');
  const given = font && fontOf(font, plan, top);
  const size = (plan.size = properties.get('geometry')?.size);
  plan.call(top, 'setFont', { ...given, pointSize: given?.pointSize ?? FORM_POINT_SIZE });
  plan.style(top, FORM_STYLES);
  if (size) plan.call(top, 'resize', ...size);
  planContent(scope, top, element, properties, 0);
}

/** As in Qt, a widget is put in its place first, and gets its properties then. */
function planWidget(
  scope: Scope,
  element: Element,
  place: (child: Child) => void,
  depth: number,
): void {
  const { plan } = scope;
  const part = chooseClass(scope, element);
  const [properties, attributes] = [propertiesOf(element), propertiesOf(element, 'attribute')];
  const stretch = properties.get('sizePolicy')?.numbers('horstretch', 'verstretch') ?? [0, 0];
  place({ part, stretch, attributes, geometry: properties.get('geometry') });
  planContent(scope, part, element, properties, checkLimit('levels of nesting', depth));
  if (element.parentElement?.tagName === 'item') planSizes(plan, part, element, properties);
  const group = take(attributes, 'buttonGroup')?.text;
  if (group) plan.call(groupOf(scope, group), 'addButton', part);
  if (!WIDGETS.has(part.qtClass)) return;
  // The rest are about a header, or about something of the parent's, such as the page's tab.
  for (const [name, value] of attributes) {
    if (HEADER_PROPERTY.test(name)) planProperties(plan, part, new Map([[name, value]]));
    else if (!value.isNone) plan.leaveOut(`The property "${name}"`, part.name);
  }
}

function planContent(
  scope: Scope,
  part: Part,
  element: Element,
  properties: Properties,
  depth: number,
): void {
  const { plan } = scope;
  const isPlaceholder = !WIDGETS.has(part.qtClass) && part.type === part.base;
  const buddy = properties.get('buddy')?.text;
  if (buddy && !isPlaceholder) scope.buddies.set(part, buddy);
  for (const name of isPlaceholder ? properties.keys() : []) {
    if (!OF_ANY_WIDGET.test(name)) properties.delete(name);
  }
  for (const [property, ...setting] of QT_DEFAULTS.get(part.qtClass) ?? []) {
    if (!properties.has(property)) plan.call(part, ...setting);
  }

  planProperties(plan, part, properties, () => {
    planActions(plan, part, element);
    const layout = childOf(element, 'layout');
    if (layout) {
      const [given, spacing] = [scope.layoutDefault('margin'), scope.layoutDefault('spacing')];
      const usual = given >= 0 ? given : depth === 0 ? WINDOW_MARGIN : CHILD_MARGIN;
      const host = { plan, spacing, planWidget: planWidget.bind(null, scope) };
      const margin = depth > 0 && isWrapper(scope, element) ? 0 : usual;
      planLayout(
        host,
        layout,
        (made) => plan.call(part, 'setLayout', made.part),
        margin,
        depth + 1,
      );
    }
    planChildren(scope, part, element, properties, depth);
    planEntries(plan, part, element, scope.menus);
    if (!isPlaceholder) planItems(plan, part, element);
    // As in Qt, a combo box with a placeholder starts with no current item.
    if (part.qtClass === 'QComboBox' && properties.get('placeholderText')?.text) {
      plan.call(part, 'setCurrentIndex', -1);
    }
  });
}

/** Designer wraps a layout that was drawn by itself in a plain widget, which has no margins. */
function isWrapper({ bases }: Scope, element: Element): boolean {
  const holder = element.parentElement?.getAttribute('class') ?? '';
  return (
    attributeOf(element, 'class') === 'QWidget' &&
    attributeOf(element, 'native') !== 'true' &&
    !HAS_PAGES.test(bases.get(holder) ?? holder)
  );
}

/** The children that are in no layout. */
function planChildren(
  scope: Scope,
  parent: Part,
  element: Element,
  properties: Properties,
  depth: number,
): void {
  const { plan } = scope;
  const children = childrenOf(element, 'widget');
  if (children.length === 0) return;
  const adopt = CONTAINERS.get(parent.qtClass);
  // A later child lies over an earlier one, and `<zorder>` names those that were raised.
  const raised = new Map(childrenOf(element, 'zorder').map((one, i) => [wordIn(one), i]));
  const level = (child: Element): number => raised.get(attributeOf(child, 'name')) ?? -1;
  if (!adopt) children.sort((a, b) => level(a) - level(b));
  // A container that we lack, such as a wizard, shows all its pages in a column.
  const column = !adopt && HAS_PAGES.test(parent.qtClass) && plan.add(new Part(VBoxLayout));
  if (column) plan.call(parent, 'setLayout', column);
  const reach = [0, 0];

  children.forEach((one, index) => {
    const place = (child: Child): void => {
      const { part, geometry } = child;
      if (part.qtClass === 'QMenu') plan.call(part, 'setParent', parent);
      else if (column) plan.call(column, 'addWidget', part);
      else if (!adopt || adopt(plan, parent, child, index, properties) === false) {
        plan.call(part, 'setParent', parent);
        const rect = geometry?.numbers('x', 'y', 'width', 'height');
        if (!rect) return;
        plan.call(part, 'setGeometry', ...rect);
        for (const i of [0, 1]) reach[i] = Math.max(reach[i], rect[i] + rect[i + 2]);
      }
    };
    planWidget(scope, one, place, depth + 1);
  });
  if (properties.get('geometry')?.size.some((side, i) => reach[i] > side)) {
    plan.style(parent, { overflow: 'clip' });
  }
}

function groupOf({ plan, groups }: Scope, name: string): Part {
  const made = plan.find(name);
  if (made?.is(ButtonGroup)) return made;
  const group = plan.add(new Part(ButtonGroup, 'QButtonGroup', name));
  const element = groups.get(name);
  plan.call(group, 'setParent', plan.top);
  if (element) planProperties(plan, group, propertiesOf(element));
  return group;
}
