import { Signal } from '../../core/signal.js';
import { paintNow } from '../../widget/paint-queue.js';
import { Widget } from '../../widget/widget.js';
import { checkKeyword } from '../arguments.js';
import { Frame } from '../displays/frame.js';
import styles from './scroll-area.css?inline';

const OVERFLOWS = { AsNeeded: 'auto', AlwaysOff: 'hidden', AlwaysOn: 'scroll' };

export type ScrollBarPolicy = keyof typeof OVERFLOWS;

const overflowOf = (policy: ScrollBarPolicy): string =>
  OVERFLOWS[checkKeyword(policy, 'scroll bar policy', Object.keys(OVERFLOWS) as ScrollBarPolicy[])];

/**
 * Qt's `QScrollArea`: a view onto one widget that may be larger than it. If nothing in that widget
 * takes the focus, give the area a focus policy and a name, so that the keyboard can scroll it.
 */
export class ScrollArea extends Frame {
  static override className = 'ScrollArea';
  static override styles = styles;

  /** Emitted after `scrollLeft` or `scrollTop` has changed. */
  readonly scrolled = new Signal(this);
  /** What the setters have asked for. The rest is left to style sheets. */
  readonly #look: Partial<Record<'overflowX' | 'overflowY', string>> = {};
  #widget: Widget | null = null;
  #resizable = false;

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
    if (!(widget instanceof Widget)) throw new TypeError('setWidget() takes a Widget.');
    if (widget !== this.widget) this.widget?.destroy();
    this.#widget = widget;
    widget.setParent(this);
  }

  /** Gives up the widget, which then has no parent. */
  takeWidget(): Widget | null {
    const { widget } = this;
    widget?.setParent(null);
    return widget;
  }

  /** The widget is always at least as wide as the area. This makes it at least as tall too. */
  setWidgetResizable(resizable: boolean): void {
    this.#resizable = resizable;
    this.update();
  }

  setHorizontalScrollBarPolicy(policy: ScrollBarPolicy): void {
    this.#look.overflowX = overflowOf(policy);
    this.update();
  }

  setVerticalScrollBarPolicy(policy: ScrollBarPolicy): void {
    this.#look.overflowY = overflowOf(policy);
    this.update();
  }

  ensureWidgetVisible(child: Widget): void {
    paintNow();
    child.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  protected override paintEvent(): void {
    super.paintEvent();
    Object.assign(this.style, this.#look);
    this.toggleAttribute('data-resizable', this.#resizable);
  }
}
