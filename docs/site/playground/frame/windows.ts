// Tells the page what has become of the program's windows.
import { MainWindow, Widget } from 'slotkit';
import type { Windows } from './protocol.js';

/** A window has no signal for either fact. */
const LOOK_EVERY_MS = 200;

const isShown = (element: Element): boolean =>
  element instanceof Widget ? element.isVisible : element.checkVisibility();

const isModified = (element: Element): boolean =>
  element instanceof MainWindow && element.isVisible && element.isWindowModified;

/** Calls `report` at once, and then after each change. */
export function watchWindows(report: (windows: Windows) => void): void {
  let last: Windows | undefined;

  function look(): void {
    const now = {
      isAnyShown: [...document.body.children].some(isShown),
      isAnyModified: [...document.body.querySelectorAll('.sk-main-window')].some(isModified),
    };
    if (now.isAnyShown !== last?.isAnyShown || now.isAnyModified !== last.isAnyModified) {
      report((last = now));
    }
  }

  setInterval(look, LOOK_EVERY_MS);
  // The very next key may be the one that reloads the page.
  addEventListener('input', look);
  look();
}
