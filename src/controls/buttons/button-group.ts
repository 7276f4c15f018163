import { BaseObject } from '../../core/base-object.js';
import { connectPrivate } from '../../core/connect-private.js';
import { disconnect } from '../../core/connect.js';
import { Signal } from '../../core/signal.js';
import { AbstractButton } from './abstract-button.js';

/** Qt's `QButtonGroup`: buttons with ids, of which one is checked. It neither shows nor owns them. */
export class ButtonGroup extends BaseObject {
  static override className = 'ButtonGroup';

  readonly buttonClicked = new Signal<AbstractButton>(this);
  readonly buttonToggled = new Signal<{ button: AbstractButton; checked: boolean }>(this);
  readonly idClicked = new Signal<number>(this);
  readonly idToggled = new Signal<{ id: number; checked: boolean }>(this);
  readonly #ids = new Map<AbstractButton, number>();
  #exclusive = true;

  get buttons(): AbstractButton[] {
    return [...this.#ids.keys()];
  }

  /** Without an `id`, buttons get -2, -3 and so on. A button leaves the group that it was in. */
  addButton(button: AbstractButton, id = -1): void {
    if (!(button instanceof AbstractButton)) throw new TypeError('addButton() takes a button.');
    button.group?.removeButton(button);
    const rival = this.#exclusive && button.isChecked ? this.checkedButton : null;
    this.#ids.set(button, id === -1 ? Math.min(-1, ...this.#ids.values()) - 1 : id);
    button.setGroup(this);
    connectPrivate(button, 'destroyed', this, () => this.removeButton(button));
    connectPrivate(button, 'toggled', this, (checked) => {
      this.idToggled.emit({ id: this.id(button), checked });
      this.buttonToggled.emit({ button, checked });
    });
    connectPrivate(button, 'clicked', this, () => {
      this.idClicked.emit(this.id(button));
      this.buttonClicked.emit(button);
    });
    rival?.setChecked(false);
  }

  removeButton(button: AbstractButton): void {
    if (!this.#ids.delete(button)) return;
    button.setGroup(null);
    disconnect(button, null, this);
  }

  button(id: number): AbstractButton | null {
    return this.buttons.find((button) => this.id(button) === id) ?? null;
  }

  /** -1 for a button that is not in the group. */
  id(button: AbstractButton | null): number {
    return (button && this.#ids.get(button)) ?? -1;
  }

  setId(button: AbstractButton, id: number): void {
    if (this.#ids.has(button) && id !== -1) this.#ids.set(button, id);
  }

  get checkedButton(): AbstractButton | null {
    return this.buttons.find((button) => button.isChecked) ?? null;
  }

  get checkedId(): number {
    return this.id(this.checkedButton);
  }

  get exclusive(): boolean {
    return this.#exclusive;
  }

  setExclusive(exclusive: boolean): void {
    this.#exclusive = exclusive;
    for (const button of this.buttons) button.update();
  }

  override destroy(): void {
    for (const button of this.buttons) this.removeButton(button);
    super.destroy();
  }
}
