import { nameOfClass } from '../core/class-name.js';

/** `LcdNumber` gives `sk-lcd-number`, which serves as the class's tag and as its CSS class. */
export function cssNameOf(type: { name: string }): string {
  const words = nameOfClass(type).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z\d]+/g) ?? ['anonymous'];
  return `sk-${words.join('-').toLowerCase()}`;
}

const tagged = new WeakSet<CustomElementConstructor>();

/** A browser constructs only the element classes that have a tag, so give one to any that lacks it. */
export function ensureTag(type: CustomElementConstructor): void {
  if (tagged.has(type)) return;
  tagged.add(type);
  if (customElements.getName(type)) return;
  const name = cssNameOf(type);
  let tag = name;
  // Two bundles on one page each bring their own `Label`.
  for (let suffix = 2; customElements.get(tag); suffix++) tag = `${name}-${suffix}`;
  customElements.define(tag, type);
}
