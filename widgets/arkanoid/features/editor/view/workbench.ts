import { connect, HBoxLayout, ScrollArea, Signal, VBoxLayout, Widget } from 'slotkit';
import type { WidgetResizeEvent } from 'slotkit';

/** From this width on, the side panel stands beside the grid and not under it. */
const WIDE = 540;

/** The grid and a side panel, each of which scrolls. */
export class Workbench extends Widget {
  static override className = 'Workbench';

  readonly widthChanged = new Signal<number>(this);
  readonly #canvasArea = new ScrollArea();
  readonly #sideArea = new ScrollArea();

  constructor(canvas: Widget, panels: Widget[]) {
    super();
    const side = new Widget();
    const column = new VBoxLayout(side);
    column.setContentsMargins(3, 3, 3, 3);
    for (const panel of panels) column.addWidget(panel);
    this.#sideArea.setWidget(side);
    this.#sideArea.classList.add('side-area');
    this.#canvasArea.setWidget(canvas);
    this.#canvasArea.classList.add('canvas-area');
    // Queued, because a browser reports an error if a size changes while it is reporting sizes.
    connect(this, 'widthChanged', this, 'fitWidth', { type: 'queued' });
    this.fitWidth(innerWidth);
  }

  fitWidth(width: number): void {
    const isWide = width >= WIDE;
    if (this.layout && this.layout instanceof HBoxLayout === isWide) return;
    const hadFocus = this.hasFocusWithin;
    this.layout?.destroy();
    const layout = isWide ? new HBoxLayout(this) : new VBoxLayout(this);
    layout.addWidget(this.#canvasArea, isWide ? 12 : 5);
    layout.addWidget(this.#sideArea, 6);
    this.#sideArea.setMaximumWidth(isWide ? 280 : Infinity);
    if (hadFocus) this.#canvasArea.widget?.focus({ preventScroll: true });
  }

  protected override resizeEvent({ size }: WidgetResizeEvent): void {
    if (size.width > 0) this.widthChanged.emit(size.width);
  }
}
