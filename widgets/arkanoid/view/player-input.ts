import { BaseObject, Signal, WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';
import type { Widget, WidgetEvent } from 'slotkit';
import { FIELD_WIDTH } from '../engine/field.js';
import type { ArkanoidStatus } from '../state.js';
import type { Preferences } from '../stored-formats.js';

type Action = 'left' | 'right' | 'launch' | 'fire' | 'pause' | 'mute' | 'nothing';

const KEYS: Partial<Record<string, Action>> = {
  ArrowLeft: 'left',
  A: 'left',
  ArrowRight: 'right',
  D: 'right',
  Space: 'launch',
  Enter: 'launch',
  ArrowUp: 'fire',
  W: 'fire',
  F: 'fire',
  P: 'pause',
  Escape: 'pause',
  M: 'mute',
  // A slip of the finger must not scroll the field out of sight.
  ArrowDown: 'nothing',
};

/** A finger that travels further than this many pixels steers, and does not tap. */
const TAP_SLOP = 12;

/** An event filter on the field, which turns keys, the mouse and fingers into the player's wishes. */
export class PlayerInput extends BaseObject {
  static override className = 'PlayerInput';

  /** -1 for left, 1 for right and 0 for neither. Of two held keys, the later counts. */
  readonly steered = new Signal<number>(this);
  /** Where the pointer is, in the field's units. */
  readonly aimed = new Signal<number>(this);
  readonly launchPressed = new Signal(this);
  readonly firingChanged = new Signal<boolean>(this);
  readonly pausePressed = new Signal(this);
  readonly mutePressed = new Signal(this);
  /** The field has the keyboard. */
  readonly entered = new Signal(this);
  /** The player has gone elsewhere, and all that was held is released. */
  readonly left = new Signal(this);
  readonly #field: Widget;
  /** By the key's place on the keyboard, which stays the same if the layout changes meanwhile. */
  readonly #held = new Map<string, Action>();
  #controls: Preferences['controls'] = 'both';
  #status: ArkanoidStatus = 'loading';
  #tapStart: number | null = null;
  #watch: AbortController | undefined;

  constructor(field: Widget) {
    super(field);
    this.#field = field;
    field.installEventFilter(this);
  }

  setControls(controls: Preferences['controls']): void {
    this.#controls = controls;
  }

  /** While the ball flies, the mouse steers from anywhere: a quick hand overshoots the field. */
  setStatus(status: ArkanoidStatus): void {
    this.#status = status;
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

  letGo(): void {
    this.#held.clear();
    this.#announceHeld();
    this.left.emit();
  }

  eventFilter(_field: Widget, event: WidgetEvent): boolean {
    if (event instanceof WidgetMouseEvent) return this.#point(event);
    if (event instanceof WidgetKeyEvent && event.type === 'keyPress') return this.#press(event);
    if (event instanceof WidgetKeyEvent && event.type === 'keyRelease') this.#release(event);
    if (event.type === 'focusIn') this.entered.emit();
    if (event.type === 'focusOut') this.letGo();
    return false;
  }

  override destroy(): void {
    super.destroy();
    this.#watch?.abort();
  }

  #press({ keyName, native }: WidgetKeyEvent): boolean {
    const action = KEYS[keyName];
    if (!action || native.ctrlKey || native.metaKey || native.altKey) return false;
    // With nothing to pause, Escape is the page's, which may close a dialog around the game.
    if (keyName === 'Escape' && this.#status !== 'playing') return false;
    if (action === 'left' || action === 'right' || action === 'fire')
      this.#hold(native.code, action);
    if (native.repeat) return true;
    if (action === 'launch') this.launchPressed.emit();
    if (action === 'pause') this.pausePressed.emit();
    if (action === 'mute') this.mutePressed.emit();
    return true;
  }

  #release({ native }: WidgetKeyEvent): void {
    if (this.#held.delete(native.code)) this.#announceHeld();
  }

  #point(event: WidgetMouseEvent): boolean {
    const { type, button, isTouch, native } = event;
    const isPress = type === 'mousePress' || type === 'mouseDoubleClick';
    if (isPress || type === 'mouseMove') this.#aim(native, isTouch);
    if (isPress && !isTouch) this.#field.focus({ preventScroll: true });
    if (isTouch) this.#touch(event);
    else if (isPress && button === 'left') this.launchPressed.emit();
    else if (isPress && button === 'right') this.#hold('mouse', 'fire');
    else if (type === 'mouseCancel' || (type === 'mouseRelease' && button === 'right')) {
      if (this.#held.delete('mouse')) this.#announceHeld();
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
      this.launchPressed.emit();
    }
  }

  #aim({ clientX }: MouseEvent, isTouch: boolean): void {
    if (!isTouch && this.#controls === 'keys') return;
    const { left, width } = this.#field.getBoundingClientRect();
    this.aimed.emit(((clientX - left) / width) * FIELD_WIDTH);
  }

  #hold(key: string, action: Action): void {
    if (this.#held.has(key) || (action !== 'fire' && this.#controls === 'mouse')) return;
    this.#held.set(key, action);
    this.#announceHeld();
  }

  #announceHeld(): void {
    const actions = [...this.#held.values()];
    const way = actions.findLast((action) => action !== 'fire');
    this.steered.emit(way === 'left' ? -1 : way === 'right' ? 1 : 0);
    this.firingChanged.emit(actions.includes('fire'));
  }
}
