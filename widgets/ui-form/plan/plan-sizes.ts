// Qt has a least size and a size hint for each widget. In CSS a view has one size for both, and a
// label that wraps would like one long line. What follows makes up for that, by a widget's place.
import { propertiesOf, type Properties } from '../file/values.js';
import { attributeOf, childOf, childrenOf } from '../file/xml.js';
import { SCROLLING } from '../tables/classes.js';
import { areaOf } from '../tables/containers.js';
import { NO_MAXIMUM } from '../tables/properties.js';
import type { Part, Plan } from './plan.js';

/** Across is 0, and down is 1. */
type Axis = 0 | 1;

/** About Qt's `minimumSizeHint()` and `sizeHint()` of a widget that scrolls. */
const [LEAST_VIEWPORT, VIEWPORT_HINT] = [60, [256, 192]];

const classOf = (element: Element): string => attributeOf(element, 'class');

/** The element, and then each one around it. */
function ancestry(element: Element | null): Element[] {
  return element ? [element, ...ancestry(element.parentElement)] : [];
}

function policyOf(element: Element, axis: Axis): string {
  return propertiesOf(element).get('sizePolicy')?.policies[axis] ?? '';
}

/** Where a layout's item stands along an axis, and the stretch that it has there. */
function placeOf(item: Element, index: number, axis: Axis): { line: number; stretch: number } {
  const layout = item.parentElement ?? item;
  const name = ['column', 'row'][axis];
  const isAlong = classOf(layout) === ['QHBoxLayout', 'QVBoxLayout'][axis];
  const line = isAlong ? index : Number(attributeOf(item, name));
  const given = attributeOf(layout, isAlong ? 'stretch' : `${name}stretch`).split(',')[line];
  const policy = propertiesOf(childOf(item, 'widget') ?? item).get('sizePolicy');
  return {
    line,
    stretch: Number(given) || (policy?.numbers('horstretch', 'verstretch')[axis] ?? 0),
  };
}

const holdsView = (item: Element): boolean =>
  [...item.getElementsByTagName('widget')].some((one) => SCROLLING.test(classOf(one)));

const knownLosers = [0, 1].map(() => new WeakMap<Element, Set<Element>>());

/** The items of a layout that lose its spare room to a stretch, or if there is none to a view. */
function losersIn(layout: Element, axis: Axis): Set<Element> {
  const known = knownLosers[axis].get(layout);
  if (known) return known;
  const places = childrenOf(layout, 'item').map((item, i) => ({ item, ...placeOf(item, i, axis) }));
  const hasStretch = places.some(({ stretch }) => stretch);
  const winners = places.filter(({ item, stretch }) => (hasStretch ? stretch : holdsView(item)));
  const lines = new Set(winners.map(({ line }) => line));
  const losers = new Set(
    places.filter(({ line }) => lines.size && !lines.has(line)).map(({ item }) => item),
  );
  knownLosers[axis].set(layout, losers);
  return losers;
}

const isInDock = (element: Element, axis: Axis): boolean =>
  ancestry(element).some(
    (one) =>
      classOf(one) === 'QDockWidget' &&
      /Top|Bottom/.test(areaOf(propertiesOf(one, 'attribute'), 'dockWidgetArea')) === (axis === 1),
  );

/** Whether the spare room goes elsewhere, so that the widget gets only its hint. */
function getsItsHint(element: Element, axis: Axis): boolean {
  const isHeld = (one: Element): boolean =>
    one.tagName === 'item'
      ? losersIn(one.parentElement ?? one, axis).has(one)
      : one.parentElement?.tagName === 'item' && /^(Fixed|Maximum)$/.test(policyOf(one, axis));
  return isInDock(element, axis) || ancestry(element).some(isHeld);
}

/** No layout could squeeze a view's hint later, so it is cut to the room that the view may expect. */
function roomFor(element: Element, axis: Axis, formLength = Infinity): number {
  const policy = policyOf(element, axis);
  if (/^(Fixed|Minimum)$/.test(policy)) return Infinity;
  if (/Expanding|^$/.test(policy) && !getsItsHint(element, axis)) return 0;
  return formLength / (isInDock(element, axis) ? 3 : 2);
}

function planViewport(plan: Plan, part: Part, element: Element, properties: Properties): void {
  const [least, most] = ['minimumSize', 'maximumSize'].map((name) => properties.get(name)?.size);
  const size = [0, 1].map(
    (i) => (least?.[i] ?? 0) || Math.min(LEAST_VIEWPORT, most?.[i] ?? Infinity),
  );
  plan.call(part, 'setMinimumSize', ...size);
  if (part.type !== part.base) return;
  const [width, height] = ([0, 1] as const).map((axis) => {
    const room = roomFor(element, axis, plan.size?.[axis]);
    return Math.max(size[axis], Math.min(VIEWPORT_HINT[axis], Math.floor(room)));
  });
  const content = plan.find(attributeOf(childOf(element, 'widget') ?? element, 'name'));
  if (part.qtClass === 'QScrollArea' && content && width > size[0] && height === size[1]) {
    // A side panel is as wide as its content, whose height the margin hides from the layout.
    plan.style(content, { 'align-self': 'start', 'min-height': '100%', 'margin-bottom': '-1e6px' });
  } else part.sizeHint = { width, height };
}

/** Qt would like a label that wraps to be 20, 40 or 80 letters wide. */
function planWrapping(plan: Plan, part: Part, element: Element, text: string): void {
  const words = text.replace(/<[^<>]*>/g, '');
  const letters = words.length > 240 ? 80 : words.length > 40 ? 40 : 20;
  if (words.split('\n').every((line) => line.length <= letters)) return;
  const width = `${letters / 2}em`;
  if (/^(Fixed|Minimum)/.test(policyOf(element, 0))) {
    plan.style(part, { contain: 'inline-size', 'contain-intrinsic-width': width });
  } else if (!policyOf(element, 0).includes('Expanding') && getsItsHint(element, 0)) {
    plan.style(part, { 'max-width': width });
  }
}

/** In a page, a group box may be narrower than its content. In Qt only its limits allow that. */
function planGroupBox(plan: Plan, box: Part, properties: Properties): void {
  const [least, most] = ['minimumSize', 'maximumSize'].map((name) => properties.get(name)?.size[0]);
  if (least || Number(most) < NO_MAXIMUM) return;
  plan.style(box, { 'grid-template-columns': 'minmax(min-content, 1fr)' });
}

/** For a widget that is in a layout, and whose content has been planned. */
export function planSizes(plan: Plan, part: Part, element: Element, properties: Properties): void {
  if (SCROLLING.test(part.qtClass)) planViewport(plan, part, element, properties);
  if (part.qtClass === 'QLabel' && properties.get('wordWrap')?.isTrue) {
    planWrapping(plan, part, element, properties.get('text')?.text ?? '');
  }
  if (part.qtClass === 'QGroupBox') planGroupBox(plan, part, properties);
}
