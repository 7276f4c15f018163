import { WidgetKeyEvent } from 'slotkit';

/** Whether it is Ctrl or Command with this key, on any layout. AltGr, which types, is Ctrl+Alt. */
export function isShortcut(native: KeyboardEvent, key: string): boolean {
  const { modifiers, keyName } = new WidgetKeyEvent('keyPress', native);
  return modifiers.join() === 'Ctrl' && keyName === key;
}

/** Whether a key goes to something that takes text, and so is no shortcut of the page. */
export function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  // The field of a dialog that has just closed keeps the focus until the next frame.
  return target.matches(':read-write, textarea, select') && target.getClientRects().length > 0;
}
