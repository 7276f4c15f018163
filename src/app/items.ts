// What the bars and the menus need to keep a row or a column of items.
import { isRightToLeft } from '../widget/dom.js';
import type { WidgetKeyEvent } from '../widget/events.js';

/** The item that an arrow key, Home or End leads to from the focused one. The ends wrap around. */
export function itemAfterKey<Item extends Element>(
  { key, native }: WidgetKeyEvent,
  items: readonly Item[],
  isColumn: boolean,
): Item | undefined {
  if (items.length === 0 || native.altKey || native.ctrlKey || native.metaKey) return undefined;
  const arrows = isColumn ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'];
  const [back, on] = !isColumn && isRightToLeft(items[0]) ? arrows.reverse() : arrows;
  const current = items.findIndex((item) => item.matches(':focus-within'));
  const places: Partial<Record<string, number>> = {
    [back]: Math.max(current, 0) - 1,
    [on]: (current + 1) % items.length,
    Home: 0,
    End: -1,
  };
  return items.at(places[key] ?? Infinity);
}

/** Leaves one of the items in the tab order: the focused one, the last to be so, or the first. */
export function keepOneTabStop(items: readonly HTMLElement[]): void {
  const stop =
    items.find((item) => item.matches(':focus')) ??
    items.find((item) => item.tabIndex === 0) ??
    items[0];
  for (const item of items) item.tabIndex = item === stop ? 0 : -1;
}
