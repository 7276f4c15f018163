import type { EventFilter, WidgetEvent } from './events.js';
import { LAYOUT } from './layout-display.js';
import { afterPaint } from './paint-queue.js';
import { BOX, isPart, TOP } from './parts.js';
import { applyStyles } from './style-sheets.js';
import { Widget } from './widget.js';

/** The value of `TOP` once `paintEvent()` has made content, so that a copy drops all of its own. */
const PAINTED = 'painted';
const PARTS = `:scope > :is([${BOX}], .sk-widget:not([${TOP}]))`;

/**
 * Mends a widget whose element the page has copied or rewritten behind its back, as Turbo and
 * jQuery do. Only a widget that has a tag in the page's HTML is in that danger.
 */
export class PageRepair implements EventFilter {
  readonly isDestroyed = false;
  readonly ignoresResize = true;
  /** A copy has dead copies of the parts that its constructor is about to make. */
  readonly #deadParts: ChildNode[] = [];

  constructor(private readonly widget: Widget) {
    new MutationObserver((records) => {
      for (const { attributeName } of records) this.#followEdit(attributeName ?? '');
    }).observe(widget, { attributeFilter: ['hidden', 'class', 'style', TOP, LAYOUT] });

    if (!widget.hasAttribute(TOP)) return;
    // What the page's author put inside stays.
    const isPainted = widget.getAttribute(TOP) === PAINTED;
    this.#deadParts.push(...(isPainted ? widget.childNodes : widget.querySelectorAll(PARTS)));
    widget.removeAttribute('aria-disabled');
    // Outside the page they wait, since Turbo pairs a fresh copy's <select>s with the original's.
    if (widget.isConnected) this.#dropDeadParts();
  }

  eventFilter(widget: Widget, { type }: WidgetEvent): boolean {
    if (type === 'show' || type === 'paint') this.#dropDeadParts();
    if (type === 'paint' && widget.getAttribute(TOP) === '') this.#noticeOwnContent();
    return false;
  }

  #dropDeadParts(): void {
    for (const part of this.#deadParts.splice(0)) part.remove();
  }

  #noticeOwnContent(): void {
    const { widget } = this;
    const before = new Set(widget.childNodes);
    afterPaint(() => {
      const hasMadeAny = [...widget.childNodes].some((node) => !before.has(node) && !isPart(node));
      if (hasMadeAny && widget.hasAttribute(TOP)) widget.setAttribute(TOP, PAINTED);
    });
  }

  #followEdit(name: string): void {
    const { widget } = this;
    if (name === 'hidden') {
      // A class with attributes of its own may not observe this one, or not pass it on.
      Widget.prototype.attributeChangedCallback.call(widget, name, null, '');
    } else if (widget.isConnected && !widget.hasAttribute(name)) {
      // A morph makes the element like the server's HTML again: bare and empty.
      if (name === TOP && !widget.parentWidget) {
        applyStyles(widget);
        widget.toggleAttribute(TOP, true);
        widget.update();
      }
      widget.widgetGeometry.invalidate();
    }
  }
}
