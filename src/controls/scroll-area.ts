import { Signal } from '../core/signal.js';
import { Widget } from '../widget/widget.js';

/**
 * Qt's `QScrollArea`: a view onto one widget that may be larger than it. If nothing in that widget
 * takes the focus, give the area a focus policy and a name, so that the keyboard can scroll it.
 */
export class ScrollArea extends Widget {
  static override className = 'ScrollArea';
  static override styles =
    ':where(.sk-scroll-area) { overflow: auto } :where(.sk-scroll-area > *) { min-width: min-content }';

  /** Emitted after `scrollLeft` or `scrollTop` has changed. */
  readonly scrolled = new Signal(this);
  #widget: Widget | null = null;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Expanding', 'Expanding');
    this.onscroll = () => this.scrolled.emit();
  }

  get widget(): Widget | null {
    return this.#widget?.parent === this ? this.#widget : null;
  }

  /** Takes over `widget`, and destroys the one that it showed before. */
  setWidget(widget: Widget): void {
    if (widget !== this.widget) this.widget?.destroy();
    this.#widget = widget;
    widget.setParent(this);
  }
}
