import { BaseObject } from '../base-object.js';
import { connectPrivate } from '../connect-private.js';
import { disconnect } from '../connect.js';
import { Signal } from '../signal.js';
import type { UiText } from '../text.js';
import { Action } from './action.js';

/** Qt's `QActionGroup`: actions of which at most one is checked, as radio buttons are. */
export class ActionGroup extends BaseObject {
  static override className = 'ActionGroup';

  /** Carries the member that was triggered. */
  readonly triggered = new Signal<Action>(this);
  readonly #actions = new Set<Action>();
  #isExclusive = true;
  #isEnabled = true;
  #isVisible = true;

  get actions(): Action[] {
    return [...this.#actions];
  }

  /** `null` if none is checked, or if the group is not exclusive. */
  get checkedAction(): Action | null {
    return this.actions.find((action) => this.#isExclusive && action.isChecked) ?? null;
  }

  /** Given a text, it makes the action and owns it. As in Qt, that one is not yet checkable. */
  addAction(action: Action | UiText): Action {
    if (!(action instanceof Action)) return new Action(action, this);
    action.actionGroup?.removeAction(action);
    this.#actions.add(action);
    connectPrivate(action, 'changed', this, () => this.#uncheckOthers(action));
    connectPrivate(action, 'triggered', this, () => this.triggered.emit(action));
    connectPrivate(action, 'destroyed', this, () => this.removeAction(action));
    action.followGroup(this);
    return action;
  }

  removeAction(action: Action): void {
    if (!this.#actions.delete(action)) return;
    disconnect(action, null, this);
    action.followGroup(null);
  }

  get isExclusive(): boolean {
    return this.#isExclusive;
  }

  setExclusive(exclusive: boolean): void {
    this.#isExclusive = exclusive;
    this.#tellMembers();
  }

  get isEnabled(): boolean {
    return this.#isEnabled;
  }

  /** A member that was disabled by itself stays so when the group is enabled. */
  setEnabled(enabled: boolean): void {
    this.#isEnabled = enabled;
    this.#tellMembers();
  }

  get isVisible(): boolean {
    return this.#isVisible;
  }

  setVisible(visible: boolean): void {
    this.#isVisible = visible;
    this.#tellMembers();
  }

  override destroy(): void {
    for (const action of this.#actions) this.removeAction(action);
    super.destroy();
  }

  #tellMembers(): void {
    for (const action of this.#actions) action.followGroup(this);
  }

  #uncheckOthers(action: Action): void {
    if (!this.#isExclusive || !action.isChecked) return;
    for (const other of this.#actions) if (other !== action) other.setChecked(false);
  }
}
