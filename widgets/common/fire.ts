/** Tells the page, with an event that bubbles out of any shadow root. */
export function fire(element: Element, type: string, detail?: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
}
