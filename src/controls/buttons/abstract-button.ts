import { iconNode, keptIcon, type Icon } from '../../widget/actions/icon.js';
import { KeySequence } from '../../core/actions/key-sequence.js';
import { Signal } from '../../core/signal.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { splitArguments } from '../arguments.js';
import { Caption } from '../caption.js';
import { Control } from '../control.js';
import type { ButtonGroup } from './button-group.js';

/** Whatever may end a press. */
const RELEASES = ['pointerup', 'pointerleave', 'pointercancel', 'keyup', 'focusout'];

/** Qt's `QAbstractButton`, around a `<button>`, or around an `<input>` in a `<label>`. */
export abstract class AbstractButton<
  Native extends HTMLButtonElement | HTMLInputElement = HTMLButtonElement | HTMLInputElement,
> extends Control<Native> {
  static override className = 'AbstractButton';

  /** Emitted last of a click's signals: `pressed`, `toggled`, `released`, `clicked`. */
  readonly clicked = new Signal(this);
  /** Emitted when a checkable button changes, by a click or by `setChecked()`. */
  readonly toggled = new Signal<boolean>(this);
  readonly pressed = new Signal(this);
  /** Also emitted, with no click, when the pointer slides off the button. */
  readonly released = new Signal(this);

  readonly #face: HTMLElement;
  readonly #caption: Caption;
  #icon: Icon | null = null;
  #iconNode: Element | null = null;
  #group: ButtonGroup | null = null;
  #autoExclusive = false;
  #isCheckable: boolean;
  #isChecked = false;
  #isDown = false;
  #isPointerClick = false;

  /** The text and the icon go into the native element, or into the label that is its parent. */
  constructor(native: Native, text: UiText | Widget | null = '', parent: Widget | null = null) {
    const [source, owner] = splitArguments<UiText>(text, parent, '');
    super(native, owner);
    this.#face = native.parentElement ?? native;
    this.#caption = new Caption(source, this.#face);
    this.#isCheckable = 'checked' in native;
    this.#listen();
  }

  /** The text as it was given, with the `&` of a mnemonic. */
  get text(): string {
    return this.#caption.text;
  }

  /** `&Save` shows as Save, and Alt+S then clicks. Pass a user's text through `escapeMnemonic()`. */
  setText(text: UiText): void {
    this.#caption.source = text;
    this.update();
  }

  /** Keys such as `7` or `Ctrl+R` that click the button from anywhere in its window. */
  setShortcut(keys: string): void {
    this.#caption.shortcut = keys ? new KeySequence(keys) : null;
    this.native.ariaKeyShortcuts = this.#caption.shortcut?.toAria() ?? null;
    this.update();
  }

  get icon(): Icon | null {
    return this.#icon;
  }

  /** It takes a `Pixmap` or a `pathIcon()`. With no text, also call `setAccessibleName()`. */
  setIcon(icon: Icon | null): void {
    this.#icon = keptIcon(icon);
    this.#iconNode?.remove();
    const node = (this.#iconNode = icon && iconNode(icon));
    if (node && this.#face === this.native) this.native.prepend(node);
    else if (node) this.native.after(node);
  }

  get isCheckable(): boolean {
    return this.#isCheckable;
  }

  setCheckable(checkable: boolean): void {
    this.#isCheckable = checkable;
    this.update();
  }

  get isChecked(): boolean {
    return this.#isChecked;
  }

  /** Among buttons that exclude each other, the checked one cannot be unchecked. */
  setChecked(checked: boolean): void {
    const hasChanged = this.#isCheckable && !checked === this.#isChecked;
    const rivals = hasChanged ? this.#rivals : null;
    const checkedRivals = rivals?.filter((button) => button.isChecked) ?? [];
    if (!checked && rivals && checkedRivals.length === 0) return;
    if (hasChanged) this.#isChecked = !this.#isChecked;
    this.#showChecked();
    this.checkStateSet();
    if (checked) for (const rival of checkedRivals) rival.setChecked(false);
    if (hasChanged) this.toggled.emit(this.#isChecked);
  }

  toggle(): void {
    this.setChecked(!this.#isChecked);
  }

  get autoExclusive(): boolean {
    return this.#autoExclusive;
  }

  /** Checked siblings that have this set exclude each other, unless they are in a `ButtonGroup`. */
  setAutoExclusive(exclusive: boolean): void {
    this.#autoExclusive = exclusive;
    this.update();
  }

  get group(): ButtonGroup | null {
    return this.#group;
  }

  /**
   * For `ButtonGroup`, as it takes the button in or lets it go.
   * @internal
   */
  setGroup(group: ButtonGroup | null): void {
    this.#group = group;
    this.update();
  }

  /** Whether a pointer or the space bar holds the button down. */
  get isDown(): boolean {
    return this.#isDown;
  }

  /** Does what a user's click does, so nothing while the button is disabled. */
  override click(): void {
    if (!this.isEnabled) return;
    if (!this.#isPointerClick) this.#setDown(true);
    this.#isPointerClick = false;
    this.nextCheckState();
    this.#setDown(false);
    this.clicked.emit();
  }

  /** What a click does to the checked state. */
  protected nextCheckState(): void {
    this.setChecked(!this.#isChecked);
  }

  /** Called by `setChecked()`, before `toggled`, for a button that has further states. */
  protected checkStateSet(): void {}

  protected override paintEvent(): void {
    if (!this.contains(this.#face)) this.append(this.#face);
    super.paintEvent();
    this.#caption.paint(this.#face, this, () => {
      if (this.#isCheckable && !this.#caption.shortcut) this.focus();
      this.click();
    });
    this.#showChecked();
  }

  /** The other buttons of a set in which only one may be checked, if this one is in such a set. */
  get #rivals(): AbstractButton[] | null {
    const group = this.#group;
    if (group) return group.exclusive ? group.buttons.filter((other) => other !== this) : null;
    if (!this.#autoExclusive) return null;
    const rivals = (this.parentWidget?.childWidgets ?? []).filter(
      (other): other is AbstractButton =>
        other !== this && other instanceof AbstractButton && other.autoExclusive && !other.group,
    );
    // As in Qt, a radio button that stands alone can be unchecked.
    return rivals.length > 0 ? rivals : null;
  }

  #showChecked(): void {
    const { native } = this;
    if ('checked' in native) native.checked = this.#isChecked;
    else native.ariaPressed = this.#isCheckable ? String(this.#isChecked) : null;
  }

  #listen(): void {
    this.native.onclick = (event) => {
      this.#isPointerClick = event.detail > 0;
      this.click();
      this.#isPointerClick = false;
      // The browser has toggled an input by now, whatever the button decided.
      this.#showChecked();
    };
    this.#face.addEventListener('pointerdown', ({ button }) => {
      if (button === 0) this.#press();
    });
    this.#face.addEventListener('keydown', ({ key }) => {
      if (key === ' ') this.#press();
    });
  }

  #press(): void {
    if (!this.isEnabled) return;
    for (const type of RELEASES) this.addEventListener(type, this.#releaseSoon);
    this.#setDown(true);
  }

  /** The browser's click comes after the release, and Qt's `toggled` before it. */
  readonly #releaseSoon = (event: Event): void => {
    const isStillHeld =
      (event.type === 'keyup' && (event as KeyboardEvent).key !== ' ') ||
      (event.type === 'focusout' && this.matches(':hover:active'));
    if (!isStillHeld) setTimeout(() => this.#setDown(false));
  };

  #setDown(isDown: boolean): void {
    if (isDown === this.#isDown) return;
    this.#isDown = isDown;
    (isDown ? this.pressed : this.released).emit();
  }
}
