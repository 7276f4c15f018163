import type { Properties, Value } from '../file/values.js';
import {
  HEADER_PROPERTY,
  NEAREST,
  RULES,
  SAME_AS_QT,
  SET_LAST,
  type Context,
  type Setting,
} from '../tables/properties.js';
import type { Part, Plan } from './plan.js';

const setterOf = (name: string): string => `set${name.charAt(0).toUpperCase()}${name.slice(1)}`;

function settingsOf(name: string, value: Value, context: Context): Setting[] | null {
  const { plan, part } = context;
  const rule = RULES.get(`${part.qtClass}.${name}`) ?? RULES.get(name);
  if (rule) return rule(value, context);
  const header = HEADER_PROPERTY.exec(name);
  if (header) return [[`${header[1]}.set${header[2]}`, value.plain]];
  const setter = setterOf(name);
  const isProgramsOwn = setter in part.type.prototype && !(setter in part.base.prototype);
  const isKnown = SAME_AS_QT.get(value.element.tagName)?.test(name);
  const nearest = isKnown && value.element.tagName === 'enum' && NEAREST.get(value.keyword);
  if (nearest) plan.warn(`${value.keyword} is not supported, and acts as ${nearest}`, part.name);
  return isKnown || isProgramsOwn ? [[setter, nearest || value.plain]] : null;
}

/** Plans the properties in the file's order, as Qt sets them. `between` plans the part's content. */
export function planProperties(
  plan: Plan,
  part: Part,
  all: Properties,
  between?: () => void,
): void {
  const last: [string, Value][] = [];
  const set = (name: string, value: Value): void => {
    if (value.isNone && name !== 'format') return;
    const subject = `${part.qtClass === 'Item' ? "An item's" : 'The property'} "${name}"`;
    const settings = settingsOf(name, value, { plan, part, others: all });
    if (!settings) plan.leaveOut(subject, part.name);
    for (const setting of settings ?? []) plan.calls.push({ target: part, setting, subject });
  };
  for (const [name, value] of all) {
    if (SET_LAST.test(name) || SET_LAST.test(`${part.qtClass}.${name}`)) last.push([name, value]);
    else set(name, value);
  }
  between?.();
  for (const [name, value] of last) set(name, value);
}

/** Warns of the properties that nothing has taken. */
export function leaveOutRest(plan: Plan, rest: Properties, owner: string): void {
  for (const name of rest.keys()) plan.leaveOut(`The property "${name}"`, owner);
}
