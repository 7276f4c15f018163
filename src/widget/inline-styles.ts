/** CSS properties by their camel-case names. */
export type Styles = Readonly<Record<string, string>>;

/** A length in CSS, or nothing when it is unknown or unlimited. */
export const px = (length = NaN): string => (Number.isFinite(length) ? `${length}px` : '');

/**
 * Makes a function that sets a group of inline styles and clears what it set before. It leaves
 * every other inline style alone, so a page can still give a widget its size.
 */
function styleGroup(): (node: HTMLElement | ShadowRoot, styles: Styles) => void {
  const applied = new WeakMap<HTMLElement, Partial<Styles>>();
  return (node, styles) => {
    const element = 'style' in node ? node : (node.host as HTMLElement);
    const before = applied.get(element);
    for (const name in before) {
      if (before[name] && !(name in styles)) Reflect.set(element.style, name, '');
    }
    for (const name in styles) {
      if (styles[name] !== (before?.[name] ?? '')) Reflect.set(element.style, name, styles[name]);
    }
    applied.set(element, styles);
  };
}

/** How an element sits in its parent. */
export const setItemStyles = /* @__PURE__ */ styleGroup();

/** How an element arranges its children. For a shadow root, that element is its host. */
export const setContainerStyles = /* @__PURE__ */ styleGroup();
