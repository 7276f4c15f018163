/** A little longer than Android waits before it sends `contextmenu` by itself. */
const LONG_PRESS_MS = 600;
const SLACK_PX = 10;
const EVENTS = ['pointermove', 'pointerup', 'pointercancel', 'pointerdown', 'contextmenu'];

/**
 * iOS sends no `contextmenu`, so a finger that rests has to stand for one. `openMenu` returns
 * whether a widget took it.
 */
export function watchLongPress(press: PointerEvent, openMenu: () => unknown): void {
  const watch = new AbortController();
  let isTaken: unknown;
  const timer = setTimeout(() => (isTaken = openMenu()), LONG_PRESS_MS);
  const follow = (event: Event): void => {
    const { type, x, y } = event as PointerEvent;
    if (type === 'pointermove' && Math.hypot(x - press.x, y - press.y) < SLACK_PX) return;
    // The system's own long press may be set to take longer than ours.
    if (type === 'contextmenu' && isTaken) {
      event.preventDefault();
      event.stopPropagation();
    }
    clearTimeout(timer);
    watch.abort();
  };
  for (const type of EVENTS) {
    press.view?.addEventListener(type, follow, { capture: true, signal: watch.signal });
  }
}
