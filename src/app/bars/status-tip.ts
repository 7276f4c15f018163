/** A main window or a status bar. */
type TipShower = Element & { showStatusTip?(tip: string): void };

/** Shows a tip in the main window around `element`, if there is one. `''` takes the tip away. */
export function sendStatusTip(element: TipShower | null, tip: string): void {
  if (element?.showStatusTip) element.showStatusTip(tip);
  else if (element) sendStatusTip(element.parentElement, tip);
}
