// Keeps the whole of a keystroke from the page: its `keydown`, its `keypress`, repeats and `keyup`.
import { isWidget } from './parts.js';

/** The codes of the keys that widgets have taken, and that are still down. */
const held = new Set<string>();
const kept = new WeakSet<Event>();

export function keepKey(native: KeyboardEvent): void {
  native.stopPropagation();
  if (native.type !== 'keydown') return;
  held.add(native.code);
  // On the window, because the press may move the focus out of the widget.
  listen(native.view, 'addEventListener');
}

/** Whether this event belongs to a keystroke that a widget has taken. */
export const isKept = (native: Event): boolean => kept.has(native);

function follow(native: KeyboardEvent): void {
  const { type, code } = native;
  // A fresh press of a held key means that its release went to another window.
  const isFresh = type === 'keydown' && !native.repeat;
  const wasHeld = isFresh || type === 'keyup' ? held.delete(code) : held.has(code);
  if (wasHeld && !isFresh) {
    if (native.composedPath().some(isWidget)) kept.add(native);
    else native.stopPropagation();
  }
  if (held.size === 0) listen(native.view, 'removeEventListener');
}

function listen(view: Window | null, method: 'addEventListener' | 'removeEventListener'): void {
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    (view ?? window)[method](type, follow as EventListener, true);
  }
}
