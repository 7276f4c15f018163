interface Policy {
  createHTML(text: string): string;
}

let policy: Policy | undefined;

/** Trusted Types guards `DOMParser`. Passing the text on is safe, as no parsed node enters a page. */
function createPolicy(): Policy {
  const rules = { createHTML: (text: string) => text };
  const { trustedTypes } = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  try {
    return trustedTypes?.createPolicy('ui-form', rules) ?? rules;
  } catch {
    // The page allows other names only. If it also requires a policy, the parser says so.
    return rules;
  }
}

export function parse(text: string, type: DOMParserSupportedType): Document {
  return new DOMParser().parseFromString((policy ??= createPolicy()).createHTML(text), type);
}

/** The child elements with this tag, or all of them. It is much faster than `children`. */
export function childrenOf(parent: Element | undefined, tag?: string): Element[] {
  const found: Element[] = [];
  for (let child = parent?.firstElementChild; child; child = child.nextElementSibling) {
    if (!tag || child.tagName === tag) found.push(child);
  }
  return found;
}

export const childOf = (parent: Element | undefined, tag: string): Element | undefined =>
  childrenOf(parent, tag).at(0);

export const wordIn = (element: Element | undefined): string => element?.textContent.trim() ?? '';

export const attributeOf = (element: Element, name: string): string =>
  element.getAttribute(name) ?? '';
