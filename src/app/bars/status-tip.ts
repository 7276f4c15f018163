/** The key of the method with which a main window takes status tips, like `QStatusTipEvent`. */
export const STATUS_TIP = Symbol('statusTip');

/** Shows a tip in the main window around `element`, if there is one. `''` takes the tip away. */
export function sendStatusTip(element: Element | null, tip: string): void {
  if (!element) return;
  if (STATUS_TIP in element) (element[STATUS_TIP] as (tip: string) => void)(tip);
  else sendStatusTip(element.parentElement, tip);
}
