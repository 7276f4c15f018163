import { contentSize } from './content-size.js';
import { EventReceiver } from './event-receiver.js';
import { Geometry, GEOMETRY, type WidgetLayout } from './geometry.js';
import { ARRANGE } from './paint-queue.js';
import { checkPolicy, type Size, type SizePolicy } from './size-policy.js';
import type { Widget } from './widget.js';

/** The part of `Widget` that deals with layouts: the one that it has, and the one that it is in. */
export abstract class LayoutMember extends EventReceiver {
  /** @internal */
  readonly [GEOMETRY]: Geometry = new Geometry(this as LayoutMember as Widget);

  get layout(): WidgetLayout | null {
    return this[GEOMETRY].layout;
  }

  /** The widget takes over the layout and the widgets in it. It can have one layout. */
  setLayout(layout: WidgetLayout): void {
    if (!(layout as Partial<WidgetLayout> | null)?.arrange) {
      throw new TypeError('setLayout() takes a layout. Add a widget to the layout instead.');
    }
    if ((this[GEOMETRY].layout ?? layout) !== layout) {
      throw new Error('This widget already has a layout. Destroy that one first.');
    }
    this[GEOMETRY].layout = layout;
    layout.setParent(this);
  }

  /**
   * The size that the widget would like. With `null`, its content decides. A subclass can build on
   * the hint of a control, or of a widget that has a layout.
   */
  sizeHint(): Size | null {
    return this[GEOMETRY].layout && contentSize(this as LayoutMember as Widget);
  }

  setSizePolicy(horizontal: SizePolicy, vertical: SizePolicy): void {
    checkPolicy(horizontal);
    checkPolicy(vertical);
    this[GEOMETRY].constrain('width', { policy: horizontal });
    this[GEOMETRY].constrain('height', { policy: vertical });
    this.updateGeometry();
  }

  /** A limit overrules the size policy. A minimum of 0 or a maximum of `Infinity` is no limit. */
  setMinimumWidth(px: number): void {
    this[GEOMETRY].constrain('width', { min: px });
    this.updateGeometry();
  }

  setMinimumHeight(px: number): void {
    this[GEOMETRY].constrain('height', { min: px });
    this.updateGeometry();
  }

  setMaximumWidth(px: number): void {
    this[GEOMETRY].constrain('width', { max: px });
    this.updateGeometry();
  }

  setMaximumHeight(px: number): void {
    this[GEOMETRY].constrain('height', { max: px });
    this.updateGeometry();
  }

  setMinimumSize(width: number, height: number): void {
    this.setMinimumWidth(width);
    this.setMinimumHeight(height);
  }

  setMaximumSize(width: number, height: number): void {
    this.setMaximumWidth(width);
    this.setMaximumHeight(height);
  }

  /** Sets the minimum and the maximum. */
  setFixedWidth(px: number): void {
    this.setMinimumWidth(px);
    this.setMaximumWidth(px);
  }

  setFixedHeight(px: number): void {
    this.setMinimumHeight(px);
    this.setMaximumHeight(px);
  }

  setFixedSize(width: number, height: number): void {
    this.setMinimumWidth(width);
    this.setMaximumWidth(width);
    this.setMinimumHeight(height);
    this.setMaximumHeight(height);
  }

  /**
   * Places a child that is in no layout, from its parent's top left corner. A window takes only the
   * size, since the page places it.
   */
  setGeometry(x: number, y: number, width: number, height: number): void {
    this[GEOMETRY].setPlace({ x, y, width, height });
  }

  /** Call it when `sizeHint()` has changed, so that the layouts above take notice. */
  updateGeometry(): void {
    this[GEOMETRY].invalidate();
    this[GEOMETRY].placedBy?.parentWidget?.updateGeometry();
  }

  /** @internal */
  [ARRANGE](): void {
    this[GEOMETRY].arrange(this.container);
  }

  /**
   * Where child widgets go: the shadow root if there is one, and else the widget itself.
   * @internal
   */
  protected get container(): HTMLElement | ShadowRoot {
    return this.shadowRoot ?? this;
  }
}
