import { Widget } from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { readFile } from '../file/read-file.js';
import { attributeOf, childOf, childrenOf, wordIn } from '../file/xml.js';
import type { WidgetClass } from '../tables/classes.js';
import { planConnections } from './plan-connections.js';
import { planTop, type Scope } from './plan-widget.js';
import { Plan } from './plan.js';

/** Reads a file, and plans its form. `classes` are the program's own, by the file's names for them. */
export function planForm(
  input: string | Uint8Array,
  classes: Scope['classes'] = new Map(),
  formClass?: WidgetClass,
): Plan {
  const { ui, top } = readFile(input);
  const section = (tag: string): Element[] => childrenOf(childOf(ui, tag));
  const plan = new Plan(wordIn(childOf(ui, 'class')));
  const defaults = childOf(ui, 'layoutdefault');
  if (childOf(ui, 'layoutfunction')) plan.leaveOut('<layoutfunction>');
  const scope: Scope = {
    plan,
    classes,
    bases: new Map(
      section('customwidgets').map((one) => [
        wordIn(childOf(one, 'class')),
        wordIn(childOf(one, 'extends')),
      ]),
    ),
    groups: new Map(section('buttongroups').map((one) => [attributeOf(one, 'name'), one])),
    layoutDefault: (name) => Number(defaults?.getAttribute(name) ?? -1),
    menus: new Set(),
    buddies: new Map(),
  };
  planTop(scope, top, formClass ?? classes.get(plan.className));

  let rows = 0;
  for (const { setting } of plan.calls) {
    if (setting[0] === 'setRowCount') checkLimit('rows', (rows += Math.abs(setting[1] as number)));
  }

  // What follows may name a widget from anywhere in the file.
  for (const [label, name] of scope.buddies) {
    const buddy = plan.find(name);
    if (buddy) plan.call(label, 'setBuddy', buddy);
    else plan.leaveOut(`The unknown buddy "${name}"`, label.name);
  }
  for (const name of section('tabstops').map(wordIn)) {
    const stop = plan.find(name);
    if (stop?.is(Widget)) plan.tabStops.push(stop);
    else plan.leaveOut(`The unknown tab stop "${name}"`);
  }
  planConnections(plan, section('connections'));
  return plan;
}
