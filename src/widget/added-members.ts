// Some of Qt's members have everyday names, which a program's own subclass may use for
// something else. The toolkit never reads them, and gives way to the subclass as follows.

/**
 * The name `N` as a pattern. A member that is declared by a pattern asks a subclass only for a
 * matching type: its own member may be private, a field or a method, and needs no `override`.
 */
export type Named<N extends string> = `${N}${string}` & `${string}${N}`;

const fieldSetter = (name: string) =>
  function (this: object, value: unknown): void {
    const field = { value, writable: true, enumerable: true, configurable: true };
    Object.defineProperty(this, name, field);
  };

/** Adds read-only properties. Assigning to one gives the object a field of that name. */
export function addGetters<T extends object>(
  prototype: T,
  getters: Record<string, (object: T) => unknown>,
): void {
  for (const [name, read] of Object.entries(getters)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: T) {
        return read(this);
      },
      set: fieldSetter(name),
    });
  }
}

/**
 * The same for getters that `type` declares itself, so that a subclass can assign to them. Call it
 * from the constructor, since a static block would keep the class in every bundle.
 */
export function allowFields(type: { prototype: object }, ...names: string[]): void {
  for (const name of names) {
    if (Reflect.getOwnPropertyDescriptor(type.prototype, name)?.set) return;
    Object.defineProperty(type.prototype, name, { set: fieldSetter(name) });
  }
}
