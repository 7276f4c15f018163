import { mapFromViewport } from './coordinates.js';
import type { Point } from './painting/shapes.js';
import type { Size } from './size-policy.js';
import type { Widget } from './widget.js';

/** An event of type `x` goes to the widget's method `xEvent`. */
type HandledType =
  | `mouse${'Press' | 'DoubleClick' | 'Move' | 'Release' | 'Cancel'}`
  | 'wheel'
  | 'enter'
  | 'leave'
  | 'contextMenu'
  | `key${'Press' | 'Release'}`
  | `focus${'In' | 'Out'}`
  | 'paint'
  | 'resize'
  | 'show'
  | 'hide'
  | 'close';

/** The two requests come from the paint queue, and only `Widget.event()` sees them. */
export type EventType = HandledType | 'shortcut' | 'updateRequest' | 'layoutRequest';

/** Kept, because a method is slow to find by a name that has just been put together. */
const handlerNames: Partial<Record<HandledType, `${HandledType}Event`>> = {};

export const handlerOf = (type: HandledType): `${HandledType}Event` =>
  (handlerNames[type] ??= `${type}Event`);

/**
 * Qt's `QEvent`. It reaches a handler already accepted. Mouse and key events that a handler
 * ignores go on to the parent widget, and the handlers of `Widget` itself ignore them all.
 */
export class WidgetEvent {
  isAccepted = true;
  /**
   * What the handler returned, which for an `async` one is a promise.
   * @internal
   */
  outcome: unknown;

  constructor(readonly type: EventType) {}

  accept(): void {
    this.isAccepted = true;
  }

  ignore(): void {
    this.isAccepted = false;
  }
}

export type MouseButton = 'left' | 'middle' | 'right';

const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];

export type KeyboardModifier = 'Ctrl' | 'Alt' | 'Shift';

function modifiersOf(native: MouseEvent | KeyboardEvent): KeyboardModifier[] {
  const held = {
    Ctrl: native.ctrlKey || native.metaKey,
    Alt: native.altKey,
    Shift: native.shiftKey,
  };
  return (Object.keys(held) as KeyboardModifier[]).filter((key) => held[key]);
}

/** Qt's `QMouseEvent`. A finger or a pen acts as the left button. */
export class WidgetMouseEvent extends WidgetEvent {
  constructor(
    type: EventType,
    /** The browser's event. */
    readonly native: MouseEvent,
    readonly isTouch: boolean,
  ) {
    super(type);
  }

  /** The button that went down or up. It is `null` for a move and for further buttons. */
  get button(): MouseButton | null {
    return /Move|wheel|enter/.test(this.type) ? null : (BUTTONS[this.native.button] ?? null);
  }

  /** The modifier keys that are down. Command counts as `Ctrl`. */
  get modifiers(): KeyboardModifier[] {
    return modifiersOf(this.native);
  }

  /** Whether any button is down after this event. */
  get isButtonDown(): boolean {
    return this.native.buttons !== 0;
  }

  /** Where the pointer is in the viewport. */
  get globalPos(): Point {
    return { x: this.native.clientX, y: this.native.clientY };
  }

  /**
   * Where the pointer is from the top left corner of `widget`, in the widget's own pixels, however
   * the page has scaled, zoomed or turned it.
   */
  positionIn(widget: Widget): Point {
    return mapFromViewport(widget.widgetGeometry.box, this.globalPos);
  }
}

/** Qt's `QWheelEvent`. */
export class WidgetWheelEvent extends WidgetMouseEvent {
  /** In eighths of a degree, of which a notch has 120. `y` is positive away from the user. */
  readonly angleDelta: Point;

  constructor(native: WheelEvent & { wheelDeltaX?: number; wheelDeltaY?: number }) {
    super('wheel', native, false);
    // Only the older pair of properties counts notches. The standard one counts pixels or lines.
    const angle = (scroll: number, notches = scroll): number =>
      Math.sign(0 - scroll) * Math.abs(notches);
    this.angleDelta = {
      x: angle(native.deltaX, native.wheelDeltaX),
      y: angle(native.deltaY, native.wheelDeltaY),
    };
  }
}

/** Qt's `QKeyEvent`. Accepting it keeps the browser from acting on the key, except for Tab. */
export class WidgetKeyEvent extends WidgetEvent {
  constructor(
    type: EventType,
    /** The browser's event, for `repeat` and `code`. */
    readonly native: KeyboardEvent,
  ) {
    super(type);
  }

  /** The modifier keys that are down. Command counts as `Ctrl`. */
  get modifiers(): KeyboardModifier[] {
    return modifiersOf(this.native);
  }

  /** The browser's name for the key on the user's layout, such as `a`, `ф` or `ArrowUp`. */
  get key(): string {
    return this.native.key;
  }

  /** Whether the key is being held, and this is not its first press. */
  get isAutoRepeat(): boolean {
    return this.native.repeat;
  }

  /**
   * The key as a manual names it: `F`, `1`, `Space`, `ArrowUp`. Letters of other alphabets and the
   * French digit row, which needs Shift for its digits, go by their place on the keyboard. What
   * AltGr types, such as `ś` or `@`, goes by itself.
   */
  get keyName(): string {
    const { key, code, shiftKey, ctrlKey, altKey } = this.native;
    if (key === ' ') return 'Space';
    if (key.length !== 1) return key;
    // Windows sends AltGr as Ctrl+Alt. On a Russian layout those two really are held.
    const isAltGr = altKey ? ctrlKey : this.native.getModifierState('AltGraph');
    if (isAltGr && /\P{L}|\p{sc=Latin}/u.test(key)) return key.toUpperCase();
    if (code.startsWith('Digit') && !shiftKey) return code.slice(-1);
    if (code.startsWith('Key') && key > '~') return code.slice(-1);
    return key.toUpperCase();
  }
}

/** Qt's `QResizeEvent`. */
export class WidgetResizeEvent extends WidgetEvent {
  constructor(
    /** The size of the content box, in CSS pixels. */
    readonly size: Size,
  ) {
    super('resize');
  }
}

/** An object that sees a widget's events first. Returning true keeps the event from the widget. */
export interface EventFilter {
  readonly isDestroyed: boolean;
  /** Set it if the filter needs no resize events, to spare the browser watching each size. */
  readonly ignoresResize?: boolean;
  eventFilter(watched: Widget, event: WidgetEvent): boolean;
}
