import { TableWidgetItem } from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { propertiesOf, take } from '../file/values.js';
import { attributeOf, childrenOf } from '../file/xml.js';
import { Part, type Plan } from './plan.js';

/** The items of a combo box, a list or a table, and a table's headers. */
export function planItems(plan: Plan, part: Part, element: Element): void {
  const textOf = (item: Element): string | undefined => {
    const properties = propertiesOf(item);
    const text = take(properties, 'text')?.text;
    for (const name of properties.keys()) plan.leaveOut(`An item's "${name}"`, part.name);
    return text;
  };
  const items = childrenOf(element, 'item');
  if (part.qtClass !== 'QTableWidget') {
    if (items.length > 0)
      plan.call(
        part,
        'addItems',
        items.map((item) => textOf(item) ?? ''),
      );
    return;
  }

  for (const [tag, setCount, setLabels] of [
    ['column', 'setColumnCount', 'setHorizontalHeaderLabels'],
    ['row', 'setRowCount', 'setVerticalHeaderLabels'],
  ] as const) {
    const headers = childrenOf(element, tag);
    if (headers.length === 0) continue;
    plan.call(part, setCount, checkLimit(`${tag}s`, headers.length));
    plan.call(
      part,
      setLabels,
      headers.map((header, i) => textOf(header) ?? String(i + 1)),
    );
  }
  for (const item of items) {
    const place = ['row', 'column'].map((name) => Number(attributeOf(item, name)));
    plan.call(part, 'setItem', ...place, new Part(TableWidgetItem, '', '', [textOf(item) ?? '']));
  }
}
