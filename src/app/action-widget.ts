import { Action } from '../core/actions/action.js';
import { connectPrivate } from '../core/connect-private.js';
import type { BaseObject } from '../core/base-object.js';
import { connect, disconnect } from '../core/connect.js';
import { ActionList } from '../core/actions/action-list.js';
import type { Icon } from '../core/actions/icon.js';
import type { UiText } from '../widget/text.js';
import { Widget } from '../widget/widget.js';

type Slot<Receiver> =
  | []
  | [slot: () => unknown]
  | [receiver: Receiver, slot: (keyof Receiver & string) | (() => unknown)];
type Use<Receiver> = Slot<Receiver> | [shortcut: string, ...Slot<Receiver>];

/** What menus, menu bars and tool bars share: they show their actions, in order. */
export abstract class ActionWidget extends Widget {
  static override className = 'ActionWidget';

  readonly #list = ActionList.of(this);

  constructor(parent: Widget | null = null) {
    super(parent);
    connectPrivate(this.#list, 'changed', this, 'update');
  }

  override get actions(): Action[] {
    return this.#list.actions;
  }

  /** Given a text, it makes the action and owns it. A shortcut and a slot may follow the text. */
  override addAction(action: Action | UiText): Action;
  override addAction<Receiver extends BaseObject>(text: UiText, ...use: Use<Receiver>): Action;
  override addAction<Receiver extends BaseObject>(
    icon: Icon,
    text: UiText,
    ...use: Use<Receiver>
  ): Action;
  override addAction(first: Action | UiText | Icon, ...rest: unknown[]): Action {
    if (first instanceof Action) return this.insertAction(null, first);
    const isIcon = typeof first === 'object';
    const action = isIcon
      ? new Action(first, rest.shift() as UiText, this)
      : new Action(first, this);
    if (typeof rest[0] === 'string') action.setShortcut(rest.shift() as string);
    const slot = rest.pop() as (() => unknown) | undefined;
    if (slot) connect(action, 'triggered', (rest[0] ?? this) as BaseObject, slot);
    return this.addAction(action);
  }

  /** With `null` for `before`, the action goes to the end. */
  insertAction(before: Action | null, action: Action): Action {
    this.removeAction(action);
    this.#list.insert(action, before);
    connectPrivate(action, 'triggered', this.#list, () => this.announce(action));
    if (action.menu)
      connectPrivate(action.menu, 'triggered', this.#list, (one) => this.announce(one));
    return action;
  }

  override removeAction(action: Action): void {
    super.removeAction(action);
    if (action.menu) disconnect(action.menu, null, this.#list);
  }

  addSeparator(): Action {
    const separator = this.addAction('');
    separator.setSeparator(true);
    return separator;
  }

  /** Removes every action, and destroys those that it made itself. It lets go of their menus. */
  clear(): void {
    for (const action of this.actions) {
      this.removeAction(action);
      if (action.menu?.parent === this) action.menu.setParent(null);
      if (action.parent === this) action.destroy();
    }
  }

  /**
   * The visible actions, without the separators that separate nothing.
   * @internal
   */
  protected get shownActions(): Action[] {
    const shown: Action[] = [];
    for (const action of this.actions) {
      const isIdle = action.isSeparator && (shown.at(-1)?.isSeparator ?? true);
      if (action.isVisible && !isIdle) shown.push(action);
    }
    return shown.at(-1)?.isSeparator ? shown.slice(0, -1) : shown;
  }

  /**
   * One of its actions was triggered, or one in their menus.
   * @internal
   */
  protected abstract announce(action: Action): void;
}
