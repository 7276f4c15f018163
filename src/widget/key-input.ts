import { WidgetKeyEvent } from './events.js';
import { propagate } from './propagation.js';
import type { Widget } from './widget.js';

/** A key that a native control needs is no shortcut, and no business of the control's parents. */
function isForNativeControl({ native, keyName }: WidgetKeyEvent): boolean {
  const element = native.composedPath()[0] as HTMLElement;
  if (element.matches('[type=checkbox]')) return keyName === 'Space';
  if (element.matches('button,a[href],summary')) return /Space|Enter/.test(keyName);
  if (element.matches('select')) return /Space|Arrow|Home|End|Page/.test(keyName);
  const isOneLine = element.matches('input');
  if (!isOneLine && !element.matches(':read-write')) return false;
  if (keyName === 'Enter') return !isOneLine;
  // A field needs Ctrl with these letters, for the clipboard and undo. Ctrl+Alt is AltGr.
  const isCommand = (native.ctrlKey || native.metaKey) && !native.altKey;
  return !(isCommand ? /^[^ACVXYZ]$/ : /^(Escape|F\d+)$/).test(keyName);
}

/** A press is offered to shortcuts first, as in Qt, and then to the widget that has the focus. */
export function routeKey(target: Widget, native: KeyboardEvent): void {
  // Filling in a form from the browser's memory sends key events that have no key.
  if (!native.key || native.isComposing) return;
  const isPress = native.type === 'keydown';
  const event = new WidgetKeyEvent(isPress ? 'keyPress' : 'keyRelease', native);
  const isShared = !isForNativeControl(event);
  const taker =
    (isPress && isShared && propagate(target, new WidgetKeyEvent('shortcut', native))) ||
    propagate(target, event, isShared);
  if (taker && native.key !== 'Tab') native.preventDefault();
}
