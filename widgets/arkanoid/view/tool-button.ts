import { PushButton, Signal, svgNode, type UiText, type Widget } from 'slotkit';

/** Outlines on a square of 24. */
export const ICONS = {
  pause: 'M8 5v14M16 5v14',
  resume: 'M7 4l13 8-13 8z',
  fire: 'M12 2v5M12 17v5M2 12h5M17 12h5M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0',
  restart: 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5',
  reload: 'M6 3h8l5 5v13H6zM12.5 9v8M9.5 14l3 3 3-3',
  loadLevel: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  newGame: 'M4 15a5 5 0 1 0 10 0a5 5 0 1 0-10 0M8 7l4-4M14 10l7-7M17 16l4-4',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  silence: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  dismiss: 'M6 6l12 12M18 6L6 18',
} as const;

export function icon(name: keyof typeof ICONS): SVGElement {
  return outline(ICONS[name]);
}

export function outline(path: string): SVGElement {
  const pen = {
    fill: 'none',
    stroke: 'currentColor',
    'stroke-width': 2,
    'stroke-linejoin': 'round',
  };
  return svgNode(
    'svg',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true', 'stroke-linecap': 'round', ...pen },
    svgNode('path', { d: path }),
  );
}

/**
 * A button that leaves the keyboard with the field, like Qt's `QToolButton` with a focus proxy.
 * Otherwise a click on it would pause the game, and the next Space would press it again.
 */
export class ToolButton extends PushButton {
  static override className = 'ToolButton';

  readonly #field: Widget;

  constructor(text: UiText, field: Widget) {
    super(text);
    this.#field = field;
    this.setMinimumWidth(0);
    this.onmousedown = (event) => event.preventDefault();
  }

  /** Whether a key that presses the button leaves the focus on it, as for one that opens a dialog. */
  keepsFocus = false;

  override click(): void {
    const staysHere = this.keepsFocus && this.native.matches(':focus');
    if (!staysHere) this.#field.focus({ preventScroll: true });
    super.click();
  }
}

/** Acts for as long as it is held, even by a second finger, which makes no click. */
export class HoldButton extends ToolButton {
  static override className = 'HoldButton';

  readonly heldChanged = new Signal<boolean>(this);

  override click(): void {
    super.click();
    this.heldChanged.emit(true);
    this.heldChanged.emit(false);
  }

  protected override mousePressEvent(): void {
    this.heldChanged.emit(true);
  }

  protected override mouseReleaseEvent(): void {
    this.heldChanged.emit(false);
  }

  protected override mouseCancelEvent(): void {
    this.heldChanged.emit(false);
  }

  /** A long touch would otherwise open the browser's menu. */
  protected override contextMenuEvent(): void {}
}
