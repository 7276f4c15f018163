export { textOf, type UiText } from '../core/text.js';

/** Sets an attribute, or removes it for an empty value. It leaves an equal value untouched. */
export function setAttribute(element: Element, name: string, value: string): void {
  if (value === '') element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
