/** CSS properties by their camel-case names. */
export type Styles = Readonly<Record<string, string>>;

/** A length in CSS, or nothing when it is unknown or unlimited. */
export const px = (length = NaN): string => (Number.isFinite(length) ? `${length}px` : '');

/**
 * Some of an element's inline styles, which are set together and clear the ones set before. Every
 * other inline style is left alone, so a page can still give a widget its size.
 */
export class StyleGroup {
  readonly #element: HTMLElement;
  #applied: Styles | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  set(...parts: (Styles | undefined)[]): void {
    const { style } = this.#element;
    const [before, after] = [this.#applied, merged(parts)];
    for (const name in before) if (!after?.[name]) Reflect.set(style, name, '');
    for (const name in after) {
      const isSet = after[name] === before?.[name] && Reflect.get(style, name) !== '';
      if (!isSet) Reflect.set(style, name, after[name]);
    }
    this.#applied = after;
  }
}

/** The properties that have a value, if any has. In most cells of a board none has. */
export function merged(parts: (Styles | undefined)[]): Styles | undefined {
  let styles: Record<string, string> | undefined;
  for (const part of parts) {
    for (const name in part) if (part[name]) (styles ??= {})[name] = part[name];
  }
  return styles;
}
