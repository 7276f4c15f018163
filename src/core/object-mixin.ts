import type { BaseObject } from './base-object.js';
import type { Connection } from './connection.js';
import { postEvent } from './event-queue.js';
import { isObject, Signal } from './signal.js';
import { warnOfUncalledHandlers } from './uncalled-handlers.js';
import { wiresBetween, WIRING, Wiring } from './wiring.js';

/** What `BaseObject` and `Widget` have in common: the members of `QObject`. */
export interface ObjectMembers {
  /** A name for `findChild()` and for the inspector. */
  objectName: string;
  /** Emitted as destruction begins, before the children go, and even while signals are blocked. */
  readonly destroyed: Signal<null>;
  /** True from the moment that destruction begins. */
  readonly isDestroyed: boolean;
  readonly parent: BaseObject | null;
  /** A copy of the list of children, oldest first. */
  readonly childObjects: BaseObject[];
  /** The connections from this object, oldest first, and then those to it. */
  readonly connections: Connection[];
  setObjectName(name: string): void;
  /** Makes this the last child of `parent`, which then destroys it along with itself. */
  setParent(parent: BaseObject | null): void;
  /** The descendant with this `objectName`. A direct child wins over a deeper one. */
  findChild(name: string): BaseObject | null;
  /** While blocked, `emit()` does nothing. Returns the previous flag. */
  blockSignals(blocked: boolean): boolean;
  /** Inside a slot, the object whose signal called it, if the two are still connected. */
  sender(): BaseObject | null;
  /** Emits `destroyed`, removes every connection, destroys the children and leaves the parent. */
  destroy(): void;
  /** Destroys this object from the event queue, after the calls that are already posted. */
  deleteLater(): void;
  /** The toolkit's own. No other code has the key, so a plain object cannot pass for one of these. */
  readonly [WIRING]: Wiring;
}

/**
 * Adds the members of `QObject` to a class. In Qt a widget inherits them. Here a widget has to
 * inherit `HTMLElement`, and JavaScript allows one base class, so both get them from this function.
 */
export function withObjectMembers<T extends object>(
  Base: new () => T,
): new () => T & ObjectMembers {
  class WithMembers extends (Base as new () => object) implements ObjectMembers {
    readonly [WIRING] = new Wiring();
    readonly destroyed: Signal<null> = new Signal(this);
    objectName = '';
    #isDestroyed = false;
    #parent: BaseObject | null = null;

    constructor() {
      super();
      warnOfUncalledHandlers(new.target);
    }

    setObjectName(name: string): void {
      this.objectName = name;
    }

    get isDestroyed(): boolean {
      return this.#isDestroyed;
    }

    get parent(): BaseObject | null {
      return this.#parent;
    }

    get childObjects(): BaseObject[] {
      const { children } = this[WIRING];
      return children ? [...children] : [];
    }

    get connections(): Connection[] {
      const { outgoing = [], incoming = [] } = this[WIRING];
      return [...new Set([...outgoing, ...incoming])];
    }

    setParent(parent: BaseObject | null): void {
      if (parent === this.#parent) return;
      if (parent) checkParent(this, parent);
      if (this.#parent) childrenOf(this.#parent).delete(this);
      this.#parent = parent;
      if (parent) childrenOf(parent).add(this);
    }

    findChild(name: string): BaseObject | null {
      const children = this.childObjects;
      let found = children.find((child) => child.objectName === name) ?? null;
      for (const child of children) found ??= child.findChild(name);
      return found;
    }

    blockSignals(blocked: boolean): boolean {
      const previous = this[WIRING].signalsBlocked;
      this[WIRING].signalsBlocked = blocked;
      return previous;
    }

    sender(): BaseObject | null {
      const sender = this[WIRING].running?.sender;
      return sender && wiresBetween(sender, this).length > 0 ? sender : null;
    }

    destroy(): void {
      if (this.#isDestroyed) return;
      this.#isDestroyed = true;
      this.blockSignals(false);
      this.destroyed.emit(null);
      for (const connection of this.connections) connection.disconnect();
      for (const child of this[WIRING].children ?? []) child.destroy();
      this.setParent(null);
    }

    deleteLater(): void {
      postEvent(() => this.destroy());
    }
  }
  return WithMembers as unknown as new () => T & ObjectMembers;
}

function childrenOf(object: BaseObject): Set<BaseObject> {
  return (object[WIRING].children ??= new Set());
}

function checkParent(child: BaseObject, parent: BaseObject): void {
  if (!isObject(parent)) throw new TypeError('A parent must be a BaseObject or a Widget.');
  if (parent.isDestroyed || child.isDestroyed) {
    throw new Error('A destroyed object can neither be a parent nor take one.');
  }
  for (let ancestor: BaseObject | null = parent; ancestor; ancestor = ancestor.parent) {
    if (ancestor === child) throw new Error('An object cannot be its own ancestor.');
  }
}
