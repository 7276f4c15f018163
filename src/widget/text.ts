/** Text for a widget. A function is called at every paint, so it can follow the language. */
export type UiText = string | (() => string);

export const textOf = (text: UiText): string => (typeof text === 'function' ? text() : text);

/** Sets an attribute, or removes it for an empty value. It leaves an equal value untouched. */
export function setAttribute(element: Element, name: string, value: string): void {
  if (value === '') element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
