import { WidgetKeyEvent } from './events.js';
import { propagate } from './propagation.js';
import type { Widget } from './widget.js';

/** A key that a native control needs is no shortcut, and no business of the control's parents. */
function isForNativeControl(native: KeyboardEvent): boolean {
  const element = native.composedPath()[0] as Element;
  if (element.matches('button,a[href],[type=checkbox]')) return /^( |Enter)$/.test(native.key);
  if (element.matches('select')) return /^( |Arrow|Home|End|Page)/.test(native.key);
  return element.matches('input,textarea') && !/^(Escape|Enter|F\d+)$/.test(native.key);
}

/** A press is offered to shortcuts first, as in Qt, and then to the widget that has the focus. */
export function routeKey(target: Widget, native: KeyboardEvent): void {
  // Filling in a form from the browser's memory sends key events that have no key.
  if (!native.key || native.isComposing) return;
  const isPress = native.type === 'keydown';
  const isShared = !isForNativeControl(native);
  const taker =
    (isPress && isShared && propagate(target, new WidgetKeyEvent('shortcut', native))) ||
    propagate(target, new WidgetKeyEvent(isPress ? 'keyPress' : 'keyRelease', native), isShared);
  if (taker && native.key !== 'Tab') native.preventDefault();
}
