import { nameOfClass } from './class-name.js';

/** Qt's handlers that nothing calls here, without their `Event`, after what to use instead. */
const WAYS_OUT = {
  'a Timer': 'timer',
  'a FileDrop': 'dragEnter dragMove dragLeave drop',
  'a LineEdit': 'inputMethod',
  'mousePressEvent()': 'tablet',
  'addEventListener()': 'native viewport',
  'a signal or paintEvent()': 'change move action child custom editor help',
};

const checked = new WeakSet();

/** Warns, once for each class, of a handler that would compile and then do nothing. */
export function warnOfUncalledHandlers(type: { name: string; prototype: object }): void {
  if (checked.has(type)) return;
  checked.add(type);
  for (const [wayOut, names] of Object.entries(WAYS_OUT)) {
    for (const name of names.split(' ')) {
      if (!(`${name}Event` in type.prototype)) continue;
      console.warn(`Slotkit never calls ${nameOfClass(type)}.${name}Event(). Use ${wayOut}.`);
    }
  }
}
