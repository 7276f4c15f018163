type Attributes = Readonly<Record<string, string | number>>;

function build<E extends Element>(
  element: E,
  attributes: Attributes,
  children: (Node | string)[],
): E {
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  element.append(...children);
  return element;
}

/** Makes an HTML element for a widget to paint with. Strings become text, never markup. */
export function htmlNode<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

/** Makes an SVG element for a widget to paint with. */
export function svgNode<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export const isRightToLeft = (element: Element): boolean =>
  getComputedStyle(element).direction === 'rtl';

/** Well below the number at which a call overflows the stack. */
const MOST_ARGUMENTS = 10_000;

/** Puts `items` into `parent` in a row. One that is in its place stays, since a move costs the focus. */
export function placeInOrder(parent: ParentNode, items: readonly Element[]): void {
  if (items.length <= MOST_ARGUMENTS && items.every((item) => item.parentNode !== parent)) {
    parent.prepend(...items);
    return;
  }
  let previous: Element | undefined;
  for (const item of items) {
    if (previous && previous.nextSibling !== item) previous.after(item);
    else if (item.parentNode !== parent) parent.prepend(item);
    previous = item;
  }
}

/** Random and not counted, because another copy of the toolkit may share the page. */
export function uniqueId(): string {
  return `sk-${Math.random().toString(36).slice(2)}`;
}
