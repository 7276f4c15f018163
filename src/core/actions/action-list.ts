import { BaseObject } from '../base-object.js';
import { connectPrivate } from '../connect-private.js';
import { disconnect } from '../connect.js';
import { Signal } from '../signal.js';
import { windowOf, type TreeMember } from '../window-of.js';
import type { Action } from './action.js';
import type { KeySequence } from './key-sequence.js';

/** What a list needs of its widget. Widgets are a layer above. */
export interface ActionHost extends BaseObject, TreeMember<ActionHost> {
  readonly isVisible: boolean;
  readonly isEnabled: boolean;
  installEventFilter(filter: ActionList): void;
  removeEventFilter(filter: ActionList): void;
}

type KeyPress = Parameters<KeySequence['matches']>[0];

/** The enabled actions among these, and in the menus that they open. */
function reachable(actions: readonly Action[]): Action[] {
  return actions
    .filter((action) => action.isEnabled)
    .flatMap((action) => (action.menu ? reachable(action.menu.actions) : action));
}

/**
 * The actions of one widget, in order. While the widget is visible, the list watches the widget's
 * window for their shortcuts.
 */
export class ActionList extends BaseObject {
  static override className = 'ActionList';

  static of(widget: ActionHost): ActionList {
    return (
      widget.childObjects.find((child) => child instanceof ActionList) ?? new ActionList(widget)
    );
  }

  /** An action has come, gone or changed. */
  readonly changed = new Signal(this);
  readonly ignoresResize = true;
  readonly #widget: ActionHost;
  #actions: Action[] = [];
  #window: ActionHost | undefined;

  private constructor(widget: ActionHost) {
    super(widget);
    this.#widget = widget;
    widget.installEventFilter(this);
    this.#followWindow();
  }

  get actions(): Action[] {
    return [...this.#actions];
  }

  /** An action that is in the list already moves. Without `before` it goes to the end. */
  insert(action: Action, before?: Action | null): void {
    this.remove(action);
    const index = before ? this.#actions.indexOf(before) : -1;
    this.#actions.splice(index < 0 ? Infinity : index, 0, action);
    connectPrivate(action, 'changed', this, 'changed');
    connectPrivate(action, 'destroyed', this, () => this.remove(action));
    this.changed.emit();
  }

  remove(action: Action): void {
    if (!disconnect(action, null, this)) return;
    this.#actions = this.#actions.filter((other) => other !== action);
    this.changed.emit();
  }

  eventFilter(watched: ActionHost, event: { readonly type: string }): boolean {
    const isOwnEvent = watched === this.#widget;
    if (isOwnEvent && (event.type === 'show' || event.type === 'hide')) this.#followWindow();
    if (event.type !== 'shortcut' || !this.#widget.isEnabled) return false;
    const press = event as typeof event & KeyPress;
    const action = reachable(this.#actions).find(
      ({ shortcutContext, keySequences }) =>
        (isOwnEvent || shortcutContext === 'Window') &&
        keySequences.some((keys) => keys.matches(press)),
    );
    if (action && (action.autoRepeat || !press.native.repeat)) action.trigger();
    return action !== undefined;
  }

  #followWindow(): void {
    const window = windowOf(this.#widget);
    this.#window?.removeEventFilter(this);
    this.#window = this.#widget.isVisible && window !== this.#widget ? window : undefined;
    this.#window?.installEventFilter(this);
  }
}
