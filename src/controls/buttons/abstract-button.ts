import { KeySequence } from '../../core/actions/key-sequence.js';
import { offerSignals } from '../../core/later-signals.js';
import { Signal } from '../../core/signal.js';
import { allowFields } from '../../widget/added-members.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { splitArguments } from '../arguments.js';
import { Caption } from '../caption.js';
import { Control } from '../control.js';
import { exclusiveSetOf, isAutoExclusive } from './exclusion.js';

/** Whatever may end a press. */
const RELEASES = ['pointerup', 'pointerleave', 'pointercancel', 'keyup', 'focusout'];

/** Qt's `QAbstractButton`, around a `<button>`, or around an `<input>` in a `<label>`. */
export abstract class AbstractButton<
  Native extends HTMLButtonElement | HTMLInputElement = HTMLButtonElement | HTMLInputElement,
> extends Control<Native> {
  static override className = 'AbstractButton';

  /** Emitted last of a click's signals: `pressed`, `toggled`, `released`, `clicked`. */
  declare readonly clicked: Signal;
  /** Emitted when a checkable button changes, by a click or by `setChecked()`. */
  readonly toggled = new Signal<boolean>(this);
  declare readonly pressed: Signal;
  /** Also emitted, with no click, when the pointer slides off the button. */
  declare readonly released: Signal;

  readonly #signals = {
    clicked: new Signal(this),
    pressed: new Signal(this),
    released: new Signal(this),
  };
  readonly #face: HTMLElement;
  readonly #caption: Caption;
  #icon: SVGElement | null = null;
  #isCheckable: boolean;
  #isChecked = false;
  #isDown = false;
  #isPointerClick = false;

  /** The text and the icon go into the native element, or into the label that is its parent. */
  constructor(native: Native, text: UiText | Widget | null = '', parent: Widget | null = null) {
    const [source, owner] = splitArguments<UiText>(text, parent, '');
    super(native, owner);
    offerSignals(this, this.#signals);
    allowFields(AbstractButton, 'isCheckable', 'isDown');
    this.#face = native.parentElement ?? native;
    this.#caption = new Caption(source, this.#face);
    this.#isCheckable = 'checked' in native;
    this.#listen();
  }

  /** The text as it was given, with the `&` of a mnemonic. */
  get text(): string {
    return this.#caption.text;
  }

  setText(text: UiText): void {
    this.#caption.source = text;
    this.update();
  }

  /** Makes `&Save` show as Save, and Alt+S click. Off at first in `PushButton` and `CheckBox`. */
  setMnemonicEnabled(enabled: boolean): void {
    this.#caption.hasMnemonic = enabled;
    this.update();
  }

  /** Keys such as `7` or `Ctrl+R` that click the button from anywhere in its window. */
  setShortcut(keys: string): void {
    this.#caption.shortcut = keys ? new KeySequence(keys) : null;
    this.native.ariaKeyShortcuts = this.#caption.shortcut?.toAria() ?? null;
    this.update();
  }

  /** A button with only an icon also needs `setAccessibleName()`. */
  setIcon(icon: SVGElement | null): void {
    this.#icon?.remove();
    this.#icon = icon;
    if (icon && this.#face === this.native) this.native.prepend(icon);
    else if (icon) this.native.after(icon);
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
    if (!this.#isCheckable || !checked === !this.#isChecked) return;
    const rivals = exclusiveSetOf(this)?.filter((button) => button !== this);
    const checkedRivals = rivals?.filter((button) => button.isChecked) ?? [];
    if (!checked && rivals && checkedRivals.length === 0) return;
    this.#isChecked = !this.#isChecked;
    this.#showChecked();
    if (checked) for (const rival of checkedRivals) rival.setChecked(false);
    this.toggled.emit(this.#isChecked);
  }

  toggle(): void {
    this.setChecked(!this.#isChecked);
  }

  /** Checked siblings that have this set exclude each other, unless they are in a `ButtonGroup`. */
  setAutoExclusive(exclusive: boolean): void {
    isAutoExclusive.set(this, exclusive);
    this.update();
  }

  /** Whether a pointer or the space bar holds the button down. */
  get isDown(): boolean {
    return this.#isDown;
  }

  /** Does what a user's click does, so nothing while the button is disabled. */
  override click(): void {
    this.#click();
  }

  /** What a click does to the checked state. */
  protected nextCheckState(): void {
    this.setChecked(!this.#isChecked);
  }

  protected override paintEvent(): void {
    if (!this.contains(this.#face)) this.append(this.#face);
    super.paintEvent();
    this.#caption.paint(this.#face, this, () => {
      if (!this.#caption.shortcut) this.focus();
      this.click();
    });
    this.#showChecked();
  }

  #click(): void {
    if (!this.isEnabled) return;
    if (!this.#isPointerClick) this.#setDown(true);
    this.#isPointerClick = false;
    this.nextCheckState();
    this.#setDown(false);
    this.#signals.clicked.emit();
  }

  #showChecked(): void {
    const { native } = this;
    if ('checked' in native) native.checked = this.#isChecked;
    else native.ariaPressed = this.#isCheckable ? String(this.#isChecked) : null;
  }

  #listen(): void {
    this.native.onclick = (event) => {
      this.#isPointerClick = event.detail > 0;
      // A push button's subclass may override `click()` to hear of the user's clicks too.
      if (this.#face === this.native) this.click();
      else this.#click();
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
    this.#signals[isDown ? 'pressed' : 'released'].emit();
  }
}
