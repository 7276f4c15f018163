import { fixture } from '@open-wc/testing';
import 'slotkit/inspector';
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
  const all = (selector) => [...inspector.shadowRoot.querySelectorAll(selector)];
  const textOf = (element) => element.textContent.replace(/\s+/g, ' ');
  const find = (selector, text) => {
    const element = all(selector).find((candidate) => textOf(candidate).includes(text));
    element?.scrollIntoView({ block: 'nearest' });
    return element;
  };
  const indented = (row) => '  '.repeat(row.ariaLevel - 1) + textOf(row);
  return {
    page,
    shop: widget,
    inspector,
    all,
    button: (text) => find('button', text),
    wireSwitch: (text) => find('label', text)?.control,
    treeRow: (text) => find('.sk-inspector-tree > *', text),
    log: () => all('[part~=emission]').map(indented),
    current: () => all('[part~=emission][aria-selected=true]').map(textOf).join(),
    tree: () => all('.sk-inspector-tree > *').map(indented),
    wires: () => all('label').map(textOf),
    lit: () => all('.wire.lit').map(textOf),
    message: () => all('.sk-inspector-panel > [role=status]:not([hidden])').map(textOf).join(),
  };
}
