import { isRightToLeft } from '../../widget/dom.js';
import type { Point } from '../../widget/painting/shapes.js';

/** The room that a menu leaves at the edges of the screen, in pixels. */
const MARGIN = 4;

/** The first of these starts at which `length` fits into `room`, or else the nearest that does. */
function fit(starts: number[], length: number, room: number): number {
  const last = room - MARGIN - length;
  const fitting = starts.find((start) => start >= 0 && start <= last);
  return fitting ?? Math.max(MARGIN, Math.min(starts[0], last));
}

/** Puts a menu under its anchor or beside it, or on the other side where there is no room. */
export function placeMenu(menu: HTMLElement, anchor: DOMRect, isBeside: boolean): void {
  const { visualViewport, innerWidth, innerHeight } = menu.ownerDocument.defaultView ?? window;
  const roomAcross = visualViewport?.scale === 1 ? visualViewport.width : innerWidth;
  const { offsetWidth: width, offsetHeight: height } = menu;
  const { left, right, top, bottom } = anchor;
  // On a phone, a submenu would cover the item that opened it.
  const goesBeside = isBeside && Math.max(left, roomAcross - right) > width + MARGIN;
  const xs = goesBeside ? [right, left - width] : [left, right - width];
  if (isRightToLeft(menu) !== (isBeside && !goesBeside)) xs.reverse();
  const ys = goesBeside ? [top - MARGIN] : [bottom, top - height];
  menu.style.left = `${fit(xs, width, roomAcross)}px`;
  menu.style.top = `${fit(ys, height, innerHeight)}px`;
}

/** Whether a straight line from `start` through `now` leads to a menu that lies to one side. */
export function isHeadingFor(menu: DOMRect, start: Point, now: Point): boolean {
  const edge = start.x < menu.left ? menu.left : menu.right;
  const progress = (now.x - start.x) / (edge - start.x);
  const miss = (y: number): number => now.y - start.y - (y - start.y) * progress;
  // A hand is not steady, and a pointer moves by whole pixels.
  return progress >= 0 && miss(menu.top) > -MARGIN && miss(menu.bottom) < MARGIN;
}
