/**
 * Publishes signals on an object of a class that programs have subclassed since before it had them.
 * A plain field would hide a subclass's method of the same name, so here the subclass wins.
 */
export function offerSignals(owner: object, signals: Record<string, object>): void {
  for (const name in signals) if (!(name in owner)) Reflect.set(owner, name, signals[name]);
}
