/** CSS properties by their camel-case names. */
export type Styles = Readonly<Record<string, string>>;

/** A length in CSS, or nothing when it is unknown or unlimited. */
export const px = (length = NaN): string => (Number.isFinite(length) ? `${length}px` : '');

/**
 * Makes a function that sets a group of inline styles and clears what it set before. It leaves
 * every other inline style alone, so a page can still give a widget its size.
 */
export function styleGroup(): (element: HTMLElement, ...parts: (Styles | undefined)[]) => void {
  const applied = new WeakMap<HTMLElement, Styles>();
  return (element, ...parts) => {
    const before = applied.get(element);
    const after = merged(parts);
    if (!before && !after) return;
    for (const name in before) if (!after?.[name]) Reflect.set(element.style, name, '');
    for (const name in after) {
      const isSet = after[name] === before?.[name] && Reflect.get(element.style, name) !== '';
      if (!isSet) Reflect.set(element.style, name, after[name]);
    }
    applied.set(element, after ?? {});
  };
}

/** The properties that have a value, if any has. In most cells of a board none has. */
export function merged(parts: (Styles | undefined)[]): Styles | undefined {
  let styles: Record<string, string> | undefined;
  for (const part of parts) {
    for (const name in part) if (part[name]) (styles ??= {})[name] = part[name];
  }
  return styles;
}

/** How an element sits in its parent. */
export const setItemStyles = /* @__PURE__ */ styleGroup();

/** How an element arranges its children. */
export const setContainerStyles = /* @__PURE__ */ styleGroup();
