import type { Connection } from 'slotkit';

/** One act of the user, such as a click from its press to its release. */
export interface Input {
  readonly kind: 'click' | 'rightClick' | 'tap' | 'key' | 'edit' | 'paste' | 'drop';
  readonly key?: string;
}

/**
 * The identity of a row of the log. Repeats of a delivery share one, and so fold into one row. A
 * place without a cause is a heading: for an input, or for what happened between two inputs.
 */
export interface Place {
  readonly cause: Place | null;
  readonly input: Input | null;
}

/** One call of a slot, as text. It keeps neither the payload nor any object alive. */
export interface Delivery {
  /** Counts up in the order that the slots began. */
  readonly id: number;
  readonly place: Place;
  readonly sender: string;
  readonly signal: string;
  readonly payload: string;
  readonly receiver: string;
  readonly slot: string;
  readonly type: Connection['type'];
  readonly connection: WeakRef<Connection>;
}
