import { BaseObject, Signal, WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';
import type { Widget, WidgetEvent } from 'slotkit';
import type { PlayActions } from '../actions.js';
import { FIELD_WIDTH } from '../engine/field.js';
import type { ArkanoidStatus } from '../state.js';
import type { Preferences } from '../stored-formats.js';

/** The commands that act for as long as their key is down, which a shortcut cannot tell. */
const HELD = ['left', 'right', 'fire'] as const;
type Held = (typeof HELD)[number];

/** A slip of the finger, or P with nothing to pause, must not move the page around the game. */
const IDLE_KEYS = ['ArrowDown', 'P'];

/** A finger that travels further than this many pixels steers, and does not tap. */
const TAP_SLOP = 12;

/**
 * An event filter that turns held keys, the mouse and fingers into the player's wishes. A finger
 * also steers from `surface`, the widget around the field, where it does not hide the paddle.
 */
export class PlayerInput extends BaseObject {
  static override className = 'PlayerInput';

  /** -1 for left, 1 for right and 0 for neither. Of two held keys, the later counts. */
  readonly steered = new Signal<number>(this);
  /** Where the pointer is, in the field's units. */
  readonly aimed = new Signal<number>(this);
  readonly tapped = new Signal(this);
  readonly firingChanged = new Signal<boolean>(this);
  /** The field has the keyboard. */
  readonly entered = new Signal(this);
  /** The player has gone elsewhere, and all that was held is released. */
  readonly left = new Signal(this);
  readonly #field: Widget;
  readonly #actions: PlayActions;
  /** By the key's place on the keyboard, which stays the same if the layout changes meanwhile. */
  readonly #held = new Map<string, Held>();
  #controls: Preferences['controls'] = 'both';
  #tapStart: number | null = null;
  #watch: AbortController | undefined;

  constructor(field: Widget, surface: Widget, actions: PlayActions) {
    super(field);
    this.#field = field;
    this.#actions = actions;
    field.installEventFilter(this);
    surface.installEventFilter(this);
  }

  setPreferences({ controls }: Preferences): void {
    this.#controls = controls;
  }

  /** While the ball flies, the mouse steers from anywhere: a quick hand overshoots the field. */
  setStatus(status: ArkanoidStatus): void {
    this.#watch?.abort();
    if (status !== 'playing') return;
    this.#watch = new AbortController();
    const { signal } = this.#watch;
    const page = this.#field.ownerDocument.defaultView;
    const followMouse = (event: PointerEvent): void => {
      if (event.pointerType === 'mouse' && !event.composedPath().includes(this.#field)) {
        this.#aim(event, false);
      }
    };
    page?.addEventListener('pointermove', followMouse, { signal });
    page?.addEventListener('blur', () => this.letGo(), { signal });
  }

  holdFire(): void {
    this.#hold('button', 'fire');
  }

  releaseFire(): void {
    this.#release('button');
  }

  letGo(): void {
    this.#held.clear();
    this.#announceHeld();
    this.left.emit();
  }

  eventFilter(watched: Widget, event: WidgetEvent): boolean {
    if (watched !== this.#field)
      return event instanceof WidgetMouseEvent && this.#steerAside(event);
    if (event instanceof WidgetMouseEvent) return this.#point(event);
    if (event instanceof WidgetKeyEvent && event.type === 'keyPress') return this.#press(event);
    if (event instanceof WidgetKeyEvent && event.type === 'keyRelease')
      this.#release(event.native.code);
    if (event.type === 'focusIn') this.entered.emit();
    if (event.type === 'focusOut' || event.type === 'hide') this.letGo();
    return false;
  }

  override destroy(): void {
    super.destroy();
    this.#watch?.abort();
  }

  #press({ keyName, native }: WidgetKeyEvent): boolean {
    if (native.ctrlKey || native.metaKey || native.altKey) return false;
    const key = keyName.replace('Arrow', '');
    const action = HELD.find((name) => this.#actions[name].shortcuts.includes(key));
    if (action) this.#hold(native.code, action);
    return action !== undefined || IDLE_KEYS.includes(keyName);
  }

  #steerAside({ type, isTouch, native }: WidgetMouseEvent): boolean {
    // A finger that rests on the Fire button neither steers nor opens the browser's menu.
    if (this.#held.has('button')) return type === 'contextMenu';
    if (isTouch && type === 'mouseMove') this.#aim(native, true);
    return false;
  }

  #point(event: WidgetMouseEvent): boolean {
    const { type, button, isTouch, native } = event;
    const isPress = type === 'mousePress' || type === 'mouseDoubleClick';
    if (isPress || type === 'mouseMove') this.#aim(native, isTouch);
    if (isPress && !isTouch) this.#field.focus({ preventScroll: true });
    if (isTouch) this.#touch(event);
    else if (isPress && button === 'left') this.tapped.emit();
    else if (isPress && button === 'right') this.#hold('mouse', 'fire');
    else if (type === 'mouseCancel' || (type === 'mouseRelease' && button === 'right')) {
      this.#release('mouse');
    }
    return true;
  }

  #touch({ type, native }: WidgetMouseEvent): void {
    if (type === 'mousePress') this.#tapStart = native.clientX;
    if (this.#tapStart === null) return;
    if (Math.abs(native.clientX - this.#tapStart) > TAP_SLOP || type === 'mouseCancel') {
      this.#tapStart = null;
    } else if (type === 'mouseRelease') {
      this.#field.focus({ preventScroll: true });
      this.tapped.emit();
    }
  }

  #aim({ clientX }: MouseEvent, isTouch: boolean): void {
    if (!isTouch && this.#controls === 'keys') return;
    const { left, width } = this.#field.getBoundingClientRect();
    this.aimed.emit(((clientX - left) / width) * FIELD_WIDTH);
  }

  #hold(key: string, action: Held): void {
    if (this.#held.has(key) || (action !== 'fire' && this.#controls === 'mouse')) return;
    this.#held.set(key, action);
    this.#announceHeld();
  }

  #release(key: string): void {
    if (this.#held.delete(key)) this.#announceHeld();
  }

  #announceHeld(): void {
    const actions = [...this.#held.values()];
    const way = actions.findLast((action) => action !== 'fire');
    this.steered.emit(way === 'left' ? -1 : way === 'right' ? 1 : 0);
    this.firingChanged.emit(actions.includes('fire'));
  }
}
