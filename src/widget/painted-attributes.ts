import { setAttribute, textOf, type UiText } from './text.js';

/** The attributes that a widget's setters ask for. A constructor may not set any, so they wait. */
export class PaintedAttributes extends Map<string, { readonly text: UiText; painted?: string }> {
  /** What the page's author wrote in the tag wins over the defaults that a constructor sets. */
  yieldTo(element: Element): void {
    for (const name of element.getAttributeNames()) this.delete(name);
  }

  paint(element: Element): void {
    for (const [name, entry] of this) {
      const value = textOf(entry.text);
      // A value that the page has set since stays, until the widget has another.
      if (value !== entry.painted || !element.hasAttribute(name)) {
        setAttribute(element, name, value);
      }
      entry.painted = value;
    }
  }
}
