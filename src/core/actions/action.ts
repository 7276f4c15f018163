import { BaseObject } from '../base-object.js';
import { Signal } from '../signal.js';
import { textOf, type UiText } from '../text.js';
import type { ActionGroup } from './action-group.js';
import { ActionList, type ActionHost } from './action-list.js';
import { keptIcon, type Icon } from './icon.js';
import { KeySequence } from './key-sequence.js';
import { openEdits } from './open-edits.js';

/** Where the focus must be for a shortcut to work: anywhere in the widget's window, or inside it. */
export type ShortcutContext = 'Window' | 'WidgetWithChildren';

/** What an action knows of the `Menu` that it opens. Menus are a layer above. */
export interface ActionMenu extends BaseObject {
  readonly actions: Action[];
  readonly menuAction: Action;
  readonly triggered: Signal<Action>;
  readonly isOpen: boolean;
  hide(): void;
  /** @internal */
  openFrom(opener: HTMLElement, owner: BaseObject, startAt?: 'first' | 'last'): void;
}

interface Properties {
  text: UiText;
  iconText: UiText;
  toolTip: UiText;
  statusTip: UiText;
  icon: Icon | null;
  menu: ActionMenu | null;
  keys: readonly KeySequence[];
  isCheckable: boolean;
  isChecked: boolean;
  isEnabled: boolean;
  isVisible: boolean;
  isSeparator: boolean;
}

/**
 * Qt's `QAction`: a command, declared once. Its menu item, tool button and shortcut all come from
 * it. It needs no DOM, so a controller can own one.
 */
export class Action extends BaseObject {
  static override className = 'Action';

  /** The user chose the command, or `trigger()` was called. Carries `isChecked`. */
  readonly triggered = new Signal<boolean>(this);
  /** `isChecked` has changed, by the user or by the program. It comes before `triggered`. */
  readonly toggled = new Signal<boolean>(this);
  /** Something that a menu item or a tool button shows has changed. */
  readonly changed = new Signal(this);
  #group: ActionGroup | null = null;
  #context: ShortcutContext = 'Window';
  #autoRepeat = false;
  readonly #own: Properties = {
    text: '',
    iconText: '',
    toolTip: '',
    statusTip: '',
    icon: null,
    menu: null,
    keys: [],
    isCheckable: false,
    isChecked: false,
    isEnabled: true,
    isVisible: true,
    isSeparator: false,
  };

  /** An action whose parent is an `ActionGroup` joins it. */
  constructor(parent?: BaseObject | null);
  constructor(text: UiText, parent?: BaseObject | null);
  constructor(icon: Icon, text: UiText, parent?: BaseObject | null);
  constructor(...parts: (Icon | UiText | BaseObject | null | undefined)[]) {
    super(parts.find((part) => part instanceof BaseObject));
    for (const part of parts) {
      if (typeof part === 'string' || typeof part === 'function') this.#own.text = part;
      else if (part && !(part instanceof BaseObject)) this.#own.icon = keptIcon(part);
    }
    // Not `instanceof`, which would bring the class into programs that have no group.
    if (this.parent && 'checkedAction' in this.parent) (this.parent as ActionGroup).addAction(this);
  }

  // What it shows

  /** `&` marks the mnemonic, and `&&` stands for an ampersand. */
  get text(): string {
    return textOf(this.#own.text);
  }

  setText(text: UiText): void {
    this.#set('text', text);
  }

  /** The text of a tool button. By default it is `text` without the mnemonic and the ellipsis. */
  get iconText(): string {
    return textOf(this.#own.iconText) || this.text.replace(/&(\S)|\.{3}|…/g, '$1').trim();
  }

  setIconText(text: UiText): void {
    this.#set('iconText', text);
  }

  /** By default it is `iconText`. */
  get toolTip(): string {
    return textOf(this.#own.toolTip) || this.iconText;
  }

  setToolTip(text: UiText): void {
    this.#set('toolTip', text);
  }

  /** A main window's status bar shows it while the pointer or the focus is on the action. */
  get statusTip(): string {
    return textOf(this.#own.statusTip);
  }

  setStatusTip(text: UiText): void {
    this.#set('statusTip', text);
  }

  get icon(): Icon | null {
    return this.#own.icon;
  }

  /** Each place that shows the action takes a copy of the picture. */
  setIcon(icon: Icon | null): void {
    if (icon !== this.icon) this.#set('icon', keptIcon(icon));
  }

  get isSeparator(): boolean {
    return this.#own.isSeparator;
  }

  setSeparator(isSeparator: boolean): void {
    this.#set('isSeparator', isSeparator);
  }

  /** The menu that the action opens in place of being triggered. */
  get menu(): ActionMenu | null {
    return this.#own.menu;
  }

  setMenu(menu: ActionMenu | null): void {
    this.#set('menu', menu);
  }

  // Its keys, which work once a widget has the action: see `Widget.addAction()`

  /** The first of `shortcuts`, or an empty text. */
  get shortcut(): string {
    return this.shortcuts.at(0) ?? '';
  }

  /** Ready for people to read: `Ctrl+Shift+Z`, `Esc`, `F2`. */
  get shortcuts(): string[] {
    return this.#own.keys.map(String);
  }

  /** Takes keys such as `Ctrl+S`, `N` or `Del`, or a standard key such as `Save`. `''` is none. */
  setShortcut(keys: string): void {
    this.setShortcuts(keys ? [keys] : []);
  }

  setShortcuts(keys: readonly string[]): void {
    const sequences = keys.flatMap((text) => KeySequence.keyBindings(text));
    this.#set('keys', sequences);
  }

  get shortcutContext(): ShortcutContext {
    return this.#context;
  }

  setShortcutContext(context: ShortcutContext): void {
    this.#context = context;
  }

  get autoRepeat(): boolean {
    return this.#autoRepeat;
  }

  /** Lets a held key trigger the action again and again. By default one press is one trigger. */
  setAutoRepeat(repeats: boolean): void {
    this.#autoRepeat = repeats;
  }

  // Its state

  /** False also while the action is hidden, or its group is disabled. */
  get isEnabled(): boolean {
    return this.#isAllowed && this.isVisible;
  }

  setEnabled(enabled: boolean): void {
    this.#set('isEnabled', enabled);
  }

  setDisabled(disabled: boolean): void {
    this.setEnabled(!disabled);
  }

  get isVisible(): boolean {
    return this.#own.isVisible && (this.#group?.isVisible ?? true);
  }

  setVisible(visible: boolean): void {
    this.#set('isVisible', visible);
  }

  get isCheckable(): boolean {
    return this.#own.isCheckable;
  }

  setCheckable(checkable: boolean): void {
    if (!checkable) this.setChecked(false);
    this.#set('isCheckable', checkable);
  }

  get isChecked(): boolean {
    return this.#own.isChecked;
  }

  /** It works while disabled too, and does nothing unless the action is checkable. */
  setChecked(checked: boolean): void {
    if (this.isCheckable && this.#set('isChecked', checked)) this.toggled.emit(checked);
  }

  toggle(): void {
    this.setChecked(!this.isChecked);
  }

  /** Does what choosing the action does, unless it is disabled. A view's open edit is stored first. */
  trigger(): void {
    if (!this.#isAllowed) return;
    for (const commit of [...openEdits]) commit();
    if (!(this.isChecked && this.#group?.isExclusive)) this.toggle();
    this.triggered.emit(this.isChecked);
  }

  get actionGroup(): ActionGroup | null {
    return this.#group;
  }

  /** @internal */
  get keySequences(): readonly KeySequence[] {
    return this.#own.keys;
  }

  /**
   * The group calls it when the action joins or leaves, and when the group's own state changes.
   * @internal
   */
  followGroup(group: ActionGroup | null): void {
    this.#group = group;
    this.changed.emit();
  }

  get #isAllowed(): boolean {
    return this.#own.isEnabled && (this.#group?.isEnabled ?? true);
  }

  /** Returns whether the value was new. */
  #set<Name extends keyof Properties>(name: Name, value: Properties[Name]): boolean {
    if (value === this.#own[name]) return false;
    this.#own[name] = value;
    this.changed.emit();
    return true;
  }

  /**
   * A widget reaches its list through the action, so a program without actions bundles no list.
   * @internal
   */
  listIn(widget: ActionHost): ActionList {
    return ActionList.of(widget);
  }
}
