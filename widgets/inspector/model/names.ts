import { classNameOf, Widget, type BaseObject } from 'slotkit';

/** A minifier leaves a class a name no longer than this. */
const MINIFIED_LENGTH = 2;

const classLabels = new WeakMap<object, string>();

/**
 * The name of an object's class. If a minifier has taken it, because the class has no
 * `static className`, the widget's tag or the nearest named base class says what it is.
 */
export function classLabelOf(object: BaseObject): string {
  let label = classLabels.get(object.constructor);
  if (label === undefined) {
    label = findClassLabel(object);
    classLabels.set(object.constructor, label);
  }
  return label;
}

function findClassLabel(object: BaseObject): string {
  const name = classNameOf(object);
  if (name.length > MINIFIED_LENGTH || Object.hasOwn(object.constructor, 'className')) return name;
  if (object instanceof Widget && !object.localName.startsWith('sk-')) return object.localName;
  const base = String(Reflect.get(object.constructor, 'className'));
  return name ? `${name} (${base})` : base;
}

/** As UML names an object: `face: PushButton`, or the class alone without an `objectName`. */
export function labelOf(object: BaseObject): string {
  const type = classLabelOf(object);
  return object.objectName ? `${object.objectName}: ${type}` : type;
}

/** Equal for objects of one class whose names differ only in numbers, such as `cell-3-4`. */
export function kindOf(object: BaseObject): string {
  return `${object.objectName.replace(/\d+/g, '')}:${classLabelOf(object)}`;
}

/** The label of several like objects together: `Cell ×81`. */
export function foldedLabelOf(objects: readonly BaseObject[]): string {
  return `${classLabelOf(objects[0])} ×${objects.length}`;
}

const ids = new WeakMap<BaseObject, number>();
let lastId = 0;

/** A number that stands for one object, and does not keep it alive. */
export function idOf(object: BaseObject): number {
  if (!ids.has(object)) ids.set(object, ++lastId);
  return ids.get(object) ?? lastId;
}
