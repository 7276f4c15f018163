import { EventReceiver } from './event-receiver.js';
import { Geometry, GEOMETRY, type WidgetLayout } from './geometry.js';
import { ARRANGE } from './paint-queue.js';
import { POLICIES, type Size, type SizePolicy } from './size-policy.js';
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
    if ((this[GEOMETRY].layout ?? layout) !== layout) {
      throw new Error('This widget already has a layout. Destroy that one first.');
    }
    this[GEOMETRY].layout = layout;
    layout.setParent(this);
  }

  /** The size that the widget would like. With `null`, its layout or its content decides. */
  sizeHint(): Size | null {
    return null;
  }

  setSizePolicy(horizontal: SizePolicy, vertical: SizePolicy): void {
    for (const policy of [horizontal, vertical]) {
      if (policy in POLICIES) continue;
      throw new TypeError(
        `"${policy}" is no size policy. Use ${Object.keys(POLICIES).join(', ')}.`,
      );
    }
    this[GEOMETRY].width.policy = horizontal;
    this[GEOMETRY].height.policy = vertical;
    this.updateGeometry();
  }

  /** A limit overrules the size policy. A minimum of 0 or a maximum of `Infinity` is no limit. */
  setMinimumWidth(px: number): void {
    this[GEOMETRY].width.min = px;
    this.updateGeometry();
  }

  setMinimumHeight(px: number): void {
    this[GEOMETRY].height.min = px;
    this.updateGeometry();
  }

  setMaximumWidth(px: number): void {
    this[GEOMETRY].width.max = px;
    this.updateGeometry();
  }

  setMaximumHeight(px: number): void {
    this[GEOMETRY].height.max = px;
    this.updateGeometry();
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
