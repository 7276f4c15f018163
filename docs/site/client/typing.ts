/** Whether a key goes to something that takes text, and so is no shortcut of the page. */
export function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  // The field of a dialog that has just closed keeps the focus until the next frame.
  return target.matches(':read-write, textarea, select') && target.getClientRects().length > 0;
}
