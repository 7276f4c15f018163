import type { BaseObject } from './base-object.js';

/** A class's own `static className`, or else the name that JavaScript knows it by. */
export function nameOfClass(type: { name: string; className?: string }): string {
  return (Object.hasOwn(type, 'className') && type.className) || type.name;
}

/** The name of an object's class, like `metaObject()->className()`. */
export function classNameOf(object: BaseObject): string {
  return nameOfClass(object.constructor);
}
