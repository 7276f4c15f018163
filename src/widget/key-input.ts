import { WidgetKeyEvent } from './events.js';
import { keepKey } from './kept-keys.js';
import { isWidget } from './parts.js';
import { propagate } from './propagation.js';
import type { Widget } from './widget.js';

/** A key that a native control needs is no shortcut, and no business of the control's parents. */
function isForNativeControl({ native, keyName }: WidgetKeyEvent): boolean {
  const element = native.composedPath()[0] as HTMLElement;
  if (element.matches('[type=checkbox]')) return keyName === 'Space';
  if (element.matches('button,a[href],summary')) return /Space|Enter/.test(keyName);
  if (element.matches('select,[type=radio],[type=range]')) {
    return /Space|Arrow|Home|End|Page/.test(keyName);
  }
  const isOneLine = element.matches('input');
  if (!isOneLine && !element.matches(':read-write,textarea')) return false;
  const { altKey, shiftKey } = native;
  const hasCtrl = native.ctrlKey || native.metaKey;
  if (keyName === 'Enter') return !isOneLine && !hasCtrl;
  if (/^(Escape|F\d+)$/.test(keyName)) return false;
  // Ctrl+Alt is AltGr, which types a character. So does Option on a Mac.
  if (keyName.length > 1 || hasCtrl === altKey) return true;
  if (altKey) return navigator.userAgent.includes('Mac');
  // The clipboard and undo.
  return (shiftKey ? 'VZ' : 'ACVXYZ').includes(keyName);
}

/** The browser closes a dialog on Escape, so the key is in use although no handler accepts it. */
function closesDialog(native: KeyboardEvent): boolean {
  const path = native.composedPath() as Element[];
  const isOurs = (node: Element): boolean =>
    node.localName === 'dialog' && isWidget(node.parentNode);
  return native.key === 'Escape' && path.some(isOurs);
}

/**
 * A press is offered to shortcuts first, as in Qt, and then to the widget that has the focus. A key
 * that one of them or a native control uses goes no further. Any other key goes on to the page.
 */
export function routeKey(target: Widget, native: KeyboardEvent): void {
  // Filling in a form from the browser's memory sends key events that have no key.
  if (!native.key || native.isComposing) return;
  // Safari ends a composition before the Enter that confirms it, and marks that key only so.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (native.keyCode === 229) return;
  const isPress = native.type === 'keydown';
  const event = new WidgetKeyEvent(isPress ? 'keyPress' : 'keyRelease', native);
  const isShared = !isForNativeControl(event);
  const taker =
    (isPress && isShared && propagate(target, new WidgetKeyEvent('shortcut', native))) ||
    propagate(target, event, isShared);
  // The browser and the page's focus traps always get Tab.
  if (native.key === 'Tab') return;
  if (taker) native.preventDefault();
  const isModifier = /^(Shift|Control|Alt|Meta)$/.test(native.key);
  if (taker || (isPress && !isModifier && (!isShared || closesDialog(native)))) keepKey(native);
}
