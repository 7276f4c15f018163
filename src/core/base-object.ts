import { withObjectMembers } from './object-mixin.js';
import { isObject } from './signal.js';

/**
 * Qt's `QObject`: it can own children, emit signals and receive them in slots. A `Widget` has the
 * same members, and goes wherever a `BaseObject` is asked for.
 */
export class BaseObject extends /* @__PURE__ */ withObjectMembers<object>(Object) {
  /** Repeat it in a subclass to keep the class's name readable in a minified build. */
  static className = 'BaseObject';

  /** Makes `widget instanceof BaseObject` true, although a widget inherits from `HTMLElement`. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === BaseObject ? isObject(value) : super[Symbol.hasInstance](value);
  }

  constructor(parent: BaseObject | null = null) {
    super();
    if (parent) super.setParent(parent);
  }
}
