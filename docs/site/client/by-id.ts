/** An element that the page's HTML is known to have. */
export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`This page has no element with the id "${id}".`);
  return element;
}
