import { processEvents, VBoxLayout, Widget } from 'slotkit';
import { onTestFinished } from 'vitest';

/** Puts a widget into the page until the end of this test. */
export function mount(widget, style = {}) {
  Object.assign(widget.style, style);
  document.body.append(widget);
  onTestFinished(() => widget.destroy());
  return widget;
}

/** Lays widgets out in `owner`, with no spacing. An item is a widget or `addWidget`'s arguments. */
export function fill(owner, Layout, ...items) {
  const layout = new Layout(owner);
  layout.setSpacing(0);
  for (const item of items) layout.addWidget(...[item].flat());
  return owner;
}

export const mountColumn = (...items) =>
  mount(fill(new Widget(), VBoxLayout, ...items), { width: '300px' });

/** `[x, y, width, height]` within the top-level widget, once the DOM has caught up. */
export function rectOf(widget) {
  processEvents();
  let top = widget;
  while (top.parentWidget) top = top.parentWidget;
  const [box, origin] = [widget.getBoundingClientRect(), top.getBoundingClientRect()];
  return [box.x - origin.x, box.y - origin.y, box.width, box.height].map((n) => Math.round(n) + 0);
}

export const widthsOf = (...widgets) => widgets.map((widget) => rectOf(widget)[2]);
export const heightsOf = (...widgets) => widgets.map((widget) => rectOf(widget)[3]);

export class Hinted extends Widget {
  constructor(width = 50, height = 20, parent = null) {
    super(parent);
    this.hint = { width, height };
  }

  sizeHint() {
    return this.hint;
  }
}

/** Writes `name:type` to `log` for the events of these types, and accepts those in `accepted`. */
export function probe(name, log, types, { accepted = types, parent = null } = {}) {
  const widget = new Hinted(100, 40, parent);
  for (const type of types) {
    widget[`${type}Event`] = (event) => {
      log.push(`${name}:${type}`);
      widget.lastEvent = event;
      if (!accepted.includes(type)) event.ignore();
    };
  }
  return widget;
}
