// When a dialog or a menu comes or goes, something else is suddenly under the pointer. The rest of
// the click or of the double click that caused it was not meant for that.
import { lastTouch } from '../widget/mouse-input.js';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;
/** Longer than the slowest double click that a system's settings commonly allow. */
const GUARD_MS = 1000;
const EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

/** Swallows what is left of the click or double click in progress. A fresh press ends the guard. */
export function guardAgainstClicks(view: Window | null): void {
  const [first, start] = [{ ...lastTouch }, performance.now()];
  const followsTap = start - first.time < GUARD_MS;
  const guard = new AbortController();
  let isTouch = followsTap;
  let hasSwallowedPress = false;

  /** A mouse counts its clicks, but taps have to be measured. */
  const isSecondPress = ({ detail, clientX, clientY }: MouseEvent): boolean =>
    isTouch
      ? followsTap &&
        performance.now() - start < DOUBLE_TAP_MS &&
        Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PX
      : detail > 1;

  const isStray = (event: PointerEvent): boolean => {
    const { type } = event;
    if (type === 'pointerdown') isTouch = event.pointerType !== 'mouse';
    if (type === (isTouch ? 'pointerdown' : 'mousedown')) {
      hasSwallowedPress = isSecondPress(event);
      if (!hasSwallowedPress) guard.abort();
      return hasSwallowedPress;
    }
    // A press that got through must get its release, and a click by a key has no count.
    return type.endsWith('up') ? hasSwallowedPress : event.detail > 0;
  };

  const check = (event: Event): void => {
    if (!isStray(event as PointerEvent)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of EVENTS) {
    view?.addEventListener(type, check, { capture: true, signal: guard.signal });
  }
  setTimeout(() => guard.abort(), GUARD_MS);
}
