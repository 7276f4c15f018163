import type { BaseObject } from '../../core/base-object.js';
import { connect } from '../../core/connect.js';
import type { Connection } from '../../core/connection.js';
import type { Signal } from '../../core/signal.js';
import type { Widget } from '../../widget/widget.js';

/** Tells the page, with an event that bubbles out of any shadow root. */
export function fireEvent(element: Element, type: string, detail?: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
}

/** Sends a signal out as a DOM event of `element`, with the signal's value for its `detail`. */
export function connectEvent<Name extends string>(
  sender: BaseObject & Record<NoInfer<Name>, { readonly payloadType: unknown }>,
  signal: Name,
  element: Widget,
  type: string,
): Connection | null {
  // The slot is named after the event, which is how the inspector shows it.
  const slots = { [type]: (detail: unknown) => fireEvent(element, type, detail) };
  const anySender = sender as BaseObject & Record<'name', Signal<unknown>>;
  return connect(anySender, signal as 'name', element, slots[type]);
}
