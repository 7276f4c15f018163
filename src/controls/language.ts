/** The nearest `lang` attribute above `element`, through shadow roots, or `''`. */
export function languageAround(element: Element): string {
  // Not `instanceof ShadowRoot`, which fails in another frame's document.
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? (parent.getAttribute('lang') ?? languageAround(parent)) : '';
}
