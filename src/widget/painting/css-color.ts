export function checkColor(color: string): string {
  if (CSS.supports('color', color)) return color;
  throw new TypeError(`"${color}" is no colour. Give a CSS colour, or one of GlobalColor.`);
}

/** Whether the colour depends on where it is used, as variables and the system's colours do. */
export function isThemed(color: string): boolean {
  return /var\(|current|light-dark|canvas|field|button|highlight|accent|text/i.test(color);
}

/** The value that a colour has at `probe`, an empty element in the page. */
export function colorAt(probe: HTMLElement, color: string): string {
  // Unlike `color`, this property is left alone in forced colours.
  probe.style.floodColor = color;
  return getComputedStyle(probe)[color === 'currentColor' ? 'color' : 'floodColor'];
}

/** A colour in a form that a canvas knows, with the theme of the page's body. */
export function pageColor(color: string): string {
  if (!isThemed(checkColor(color))) return color;
  const probe = document.body.appendChild(document.createElement('template'));
  const value = colorAt(probe, color);
  probe.remove();
  return value;
}
