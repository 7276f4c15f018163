const softened = new WeakSet();

/**
 * Makes assigning to a getter of an element's class warn, where it would throw. React assigns each
 * prop of a tag that the element has a member for, such as `width`, and a throw would end the page.
 */
export function softenGetters(prototype: object): void {
  if (softened.has(prototype)) return;
  softened.add(prototype);
  const seen = new Set<string>();
  let level: object | null = prototype;
  for (; level && 'deleteLater' in level; level = Reflect.getPrototypeOf(level)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      if (!seen.has(name) && member.get && !member.set) {
        Object.defineProperty(prototype, name, {
          ...member,
          set(this: Element) {
            console.warn(`<${this.localName}>: ${name} can only be read, so it was not set.`);
          },
        });
      }
      seen.add(name);
    }
  }
}
