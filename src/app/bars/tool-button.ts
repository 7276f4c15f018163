import { checkKeyword } from '../../controls/arguments.js';
import { PushButton } from '../../controls/buttons/push-button.js';
import type { Action, ActionMenu } from '../../core/actions/action.js';
import { connectPrivate } from '../../core/connect-private.js';
import { disconnect } from '../../core/connect.js';
import { Signal } from '../../core/signal.js';
import { windowOf } from '../../core/window-of.js';
import { keptIcon, type Icon } from '../../widget/actions/icon.js';
import { escapeMnemonic, parseMnemonic } from '../../widget/mnemonic.js';
import { setAttribute, textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { sendStatusTip } from './status-tip.js';
import styles from './tool-button.css?inline';

const STYLES = ['IconOnly', 'TextOnly', 'TextBesideIcon', 'TextUnderIcon'] as const;

export type ToolButtonStyle = (typeof STYLES)[number];

/**
 * Qt's `QToolButton`: a button that mirrors an action. A click leaves the focus where it is in the
 * window, so the command applies to what the user was working on.
 */
export class ToolButton extends PushButton {
  static override className = 'ToolButton';
  static override styles = styles;

  /** Its default action was triggered, by this button or otherwise. */
  readonly triggered = new Signal<Action>(this);
  #action: Action | null = null;
  #menu: ActionMenu | null = null;
  #hadMenu = false;
  #icon: Icon | null = null;
  #text: UiText = '';
  #style: ToolButtonStyle = 'IconOnly';

  constructor(parent: Widget | null = null) {
    super('', parent);
    super.setText(() => (this.#showsText ? this.text : ''));
    this.setSizePolicy('Fixed', 'Fixed');
    this.setAutoDefault(false);
    this.setAccessibleName(() => (this.#showsText ? '' : parseMnemonic(this.text).text));
    this.addEventListener('mousedown', (event) => {
      const isOnButton = event.target === this || this.native.contains(event.target as Node);
      if (isOnButton && windowOf(this).hasFocusWithin) event.preventDefault();
    });
    const { native } = this;
    native.onpointerenter = native.onfocus = () =>
      sendStatusTip(this, this.#action?.statusTip ?? '');
    native.onpointerleave = native.onblur = () => sendStatusTip(this, '');
  }

  override get text(): string {
    return textOf(this.#text);
  }

  override setText(text: UiText): void {
    this.#text = text;
    this.update();
  }

  override get icon(): Icon | null {
    return this.#icon;
  }

  override setIcon(icon: Icon | null): void {
    if (icon === this.#icon) return;
    this.#icon = keptIcon(icon);
    this.#showIcon();
  }

  get toolButtonStyle(): ToolButtonStyle {
    return this.#style;
  }

  /** With `IconOnly`, the default, a button that has no icon shows its text. */
  setToolButtonStyle(style: ToolButtonStyle): void {
    this.#style = checkKeyword(style, 'tool button style', STYLES);
    this.#showIcon();
  }

  /** The button has no border until the pointer is on it. */
  setAutoRaise(autoRaise: boolean): void {
    this.setFlat(autoRaise);
  }

  get defaultAction(): Action | null {
    return this.#action;
  }

  /** The button takes its looks and state from `action`, triggers it, and serves its shortcuts. */
  setDefaultAction(action: Action): void {
    if (this.#action) {
      this.removeAction(this.#action);
      disconnect(this.#action, null, this);
    }
    this.#action = action;
    this.addAction(action);
    this.setText(() => escapeMnemonic(action.iconText));
    this.setToolTip(() => {
      const keys = action.keySequences.at(0)?.toNativeText();
      return keys ? `${action.toolTip} (${keys})` : action.toolTip;
    });
    connectPrivate(action, 'changed', this, () => this.#mirror(action));
    connectPrivate(action, 'triggered', this, () => this.triggered.emit(action));
    this.#mirror(action);
  }

  get menu(): ActionMenu | null {
    return this.#menu ?? this.#action?.menu ?? null;
  }

  /** A click then opens the menu, as with Qt's `InstantPopup`. */
  setMenu(menu: ActionMenu | null): void {
    if (this.#menu) this.removeAction(this.#menu.menuAction);
    this.#menu = menu;
    if (menu) this.addAction(menu.menuAction);
    this.update();
  }

  protected override nextCheckState(): void {
    const { menu, native } = this;
    if (menu) menu.openFrom(native, this, native.matches(':focus-visible') ? 'first' : undefined);
    else if (this.#action) this.#action.trigger();
    else super.nextCheckState();
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const keys = this.#action?.keySequences.map((sequence) => sequence.toAria()) ?? [];
    setAttribute(this.native, 'aria-keyshortcuts', keys.join(' '));
    // A program that opens a popup by itself says so by itself.
    if (this.menu || this.#hadMenu) {
      this.native.ariaHasPopup = this.menu && 'menu';
      this.native.ariaExpanded = this.menu && String(this.menu.isOpen);
    }
    this.#hadMenu = this.menu !== null;
    this.native.dataset.style = this.#showsText ? this.#style : 'Square';
  }

  get #showsText(): boolean {
    return this.#style !== 'IconOnly' || !this.#icon;
  }

  #showIcon(): void {
    super.setIcon(this.#style === 'TextOnly' ? null : this.#icon);
    this.update();
  }

  #mirror(action: Action): void {
    this.setIcon(action.icon);
    this.setCheckable(action.isCheckable);
    this.setChecked(action.isChecked);
    this.setEnabled(action.isEnabled);
  }
}
