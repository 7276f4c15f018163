import { ListWidgetItem, TableWidgetItem } from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { propertiesOf, take } from '../file/values.js';
import { attributeOf, childrenOf } from '../file/xml.js';
import { planProperties } from './plan-properties.js';
import { Part, type Plan } from './plan.js';

/** The items of a combo box, a list or a table, and a table's headers. */
export function planItems(plan: Plan, part: Part, element: Element): void {
  const textOf = (item: Element): string | undefined => {
    const properties = propertiesOf(item);
    const text = take(properties, 'text')?.text;
    for (const name of properties.keys()) plan.leaveOut(`An item's "${name}"`, part.name);
    return text;
  };
  const itemOf = (item: Element, type: Part['type']): Part => {
    const properties = propertiesOf(item);
    const made = new Part(type, 'Item', part.name, [take(properties, 'text')?.text ?? '']);
    planProperties(plan, made, properties);
    return made;
  };

  const items = childrenOf(element, 'item');
  if (part.qtClass === 'QTableWidget') {
    planHeaders(plan, part, element, textOf);
    for (const item of items) {
      const place = ['row', 'column'].map((name) => Number(attributeOf(item, name)));
      plan.call(part, 'setItem', ...place, itemOf(item, TableWidgetItem));
    }
  } else if (items.length > 0) {
    const isPlain = (item: Element): boolean =>
      part.qtClass !== 'QListWidget' || childrenOf(item).length < 2;
    plan.call(
      part,
      'addItems',
      items.map((item) => (isPlain(item) ? (textOf(item) ?? '') : itemOf(item, ListWidgetItem))),
    );
  }
}

function planHeaders(
  plan: Plan,
  table: Part,
  element: Element,
  textOf: (header: Element) => string | undefined,
): void {
  for (const [tag, setCount, setLabels] of [
    ['column', 'setColumnCount', 'setHorizontalHeaderLabels'],
    ['row', 'setRowCount', 'setVerticalHeaderLabels'],
  ] as const) {
    const headers = childrenOf(element, tag);
    if (headers.length === 0) continue;
    plan.call(table, setCount, checkLimit(`${tag}s`, headers.length));
    plan.call(
      table,
      setLabels,
      headers.map((header, i) => textOf(header) ?? String(i + 1)),
    );
  }
}
