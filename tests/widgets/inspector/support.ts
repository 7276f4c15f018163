import { fixture } from '@open-wc/testing';
import { processEvents } from 'slotkit';
import 'slotkit/inspector';
import { nextFrame } from '../../support/input.js';
import { Shop } from './sample.js';

/** Puts an inspector into the page, with `widget` beside it under the id `target`. */
export async function inspect(widget = new Shop(), attributes = 'for="target"') {
  const page = await fixture(`<main><signal-inspector ${attributes}></signal-inspector></main>`);
  const inspector = page.firstElementChild;
  if (widget) {
    widget.id = 'target';
    inspector.remove();
    page.append(widget, inspector);
  }
  await nextFrame();
  await nextFrame();
  const all = (selector) => [...inspector.shadowRoot.querySelectorAll(selector)];
  const textOf = (element) => element.textContent.replace(/\s+/g, ' ');
  const find = (selector, text) => {
    const element = all(selector).find((candidate) => textOf(candidate).includes(text));
    element?.scrollIntoView({ block: 'nearest' });
    return element;
  };
  const inTab = (tab, selector) => (text) => {
    find('[role=tab]', tab).click();
    processEvents();
    return find(selector, text);
  };
  const indented = (top) => (row) =>
    '  '.repeat(row.style.getPropertyValue('--depth') - top) + textOf(row);
  return {
    page,
    shop: widget,
    inspector,
    all,
    button: (text) => find('button', text),
    wireSwitch: (text) => inTab('Connections', 'label')(text)?.control,
    treeRow: inTab('Objects', '.branch'),
    /** The deliveries in sight, and the same with their headings. */
    log: () => all('[part~=emission]').map(indented(1)),
    rows: () => all('.sk-inspector-log-list [role=option] > *').map(indented(0)),
    current: () => all('[aria-selected=true] > [part~=emission]').map(textOf).join(),
    tree: () => all('.branch').map(indented(0)),
    wires: () => all('label').map(textOf),
    lit: () => all('.wire.lit').map(textOf),
    message: () => all('.sk-inspector-panel > [role=status]:not([hidden])').map(textOf).join(),
  };
}

/** Whether all of `inner` is within the height of `outer`. */
export function isInside(inner, outer) {
  const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
  return a.height > 0 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
}
