import { checkKeyword, splitArguments } from '../../controls/arguments.js';
import { PushButton } from '../../controls/buttons/push-button.js';
import { orient } from '../../controls/orientation.js';
import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { placeInOrder } from '../../widget/dom.js';
import type { UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import styles from './dialog-button-box.css?inline';
import { isAccepting, ROLES, STANDARD_BUTTONS, standardText } from './standard-buttons.js';
import type { ButtonRole, StandardButton } from './standard-buttons.js';

interface Entry {
  readonly button: PushButton;
  readonly role: ButtonRole;
  readonly standard: StandardButton | null;
}

/**
 * Qt's `QDialogButtonBox`: a dialog's buttons, ordered by their roles. The first that accepts is the
 * default button, unless the dialog has another.
 */
export class DialogButtonBox extends Widget {
  static override className = 'DialogButtonBox';
  static override styles = styles;

  /** Any button was clicked. It comes before the other signals. */
  readonly clicked = new Signal<PushButton>(this);
  /** A button with the role `Accept` or `Yes` was clicked. */
  readonly accepted = new Signal(this);
  /** A button with the role `Reject` or `No` was clicked. */
  readonly rejected = new Signal(this);
  readonly helpRequested = new Signal(this);
  #entries: Entry[] = [];
  #isVertical = false;
  #isCentred = false;

  constructor(
    buttons: readonly StandardButton[] | Widget | null = [],
    parent: Widget | null = null,
  ) {
    const [standardButtons, owner] = splitArguments<readonly StandardButton[]>(buttons, parent, []);
    super(owner);
    this.setOrientation('Horizontal');
    this.setStandardButtons(standardButtons);
  }

  get buttons(): PushButton[] {
    return this.#entries.map(({ button }) => button);
  }

  get standardButtons(): StandardButton[] {
    return this.#entries.flatMap(({ standard }) => standard ?? []);
  }

  /** Takes a list where Qt takes flags: `['Ok', 'Cancel']`. */
  setStandardButtons(buttons: readonly StandardButton[]): void {
    if (typeof buttons === 'string') throw new TypeError("Give a list, like ['Ok', 'Cancel'].");
    for (const { button, standard } of this.#entries) if (standard) button.destroy();
    for (const standard of buttons) this.addButton(standard);
  }

  addButton(button: StandardButton): PushButton;
  addButton(button: PushButton | UiText, role: ButtonRole): PushButton;
  addButton(source: PushButton | UiText, role?: ButtonRole): PushButton {
    if (role) {
      const button = source instanceof PushButton ? source : new PushButton(source);
      return this.#add({ button, role: checkKeyword(role, 'button role', ROLES), standard: null });
    }
    const names = Object.keys(STANDARD_BUTTONS) as StandardButton[];
    const standard = checkKeyword(source as StandardButton, 'standard button', names);
    const button = new PushButton(() => standardText(standard, this));
    return this.#add({ button, role: STANDARD_BUTTONS[standard], standard });
  }

  button(which: StandardButton): PushButton | null {
    return this.#entries.find(({ standard }) => standard === which)?.button ?? null;
  }

  standardButton(button: PushButton | null): StandardButton | null {
    return this.#entries.find((entry) => entry.button === button)?.standard ?? null;
  }

  buttonRole(button: PushButton | null): ButtonRole | null {
    return this.#entries.find((entry) => entry.button === button)?.role ?? null;
  }

  setOrientation(orientation: 'Horizontal' | 'Vertical'): void {
    this.#isVertical = orient(this, orientation, 'Fixed') === 'Vertical';
  }

  setCenterButtons(centred: boolean): void {
    this.#isCentred = centred;
    this.update();
  }

  protected override paintEvent(): void {
    const direction = this.#isVertical ? -1 : 1;
    const rank = ({ role }: Entry): number => direction * ROLES.indexOf(role);
    const entries = [...this.#entries].sort((a, b) => rank(a) - rank(b));
    placeInOrder(
      this,
      entries.map(({ button }) => button),
    );
    for (const { button, role } of entries) button.dataset.role = role;
    this.toggleAttribute('data-vertical', this.#isVertical);
    this.toggleAttribute('data-centred', this.#isCentred);
    const scope = this.closest('.sk-dialog') ?? this;
    if (scope.querySelector('[data-default]') || this.buttons.some((one) => one.isDefault)) return;
    this.#entries.find(({ role }) => isAccepting(role))?.button.setDefault(true);
  }

  #add(entry: Entry): PushButton {
    const { button, role } = entry;
    this.#entries.push(entry);
    button.setParent(this);
    connectPrivate(button, 'destroyed', this, () => {
      this.#entries = this.#entries.filter((other) => other !== entry);
    });
    connectPrivate(button, 'clicked', this, () => {
      this.clicked.emit(button);
      if (isAccepting(role)) this.accepted.emit();
      else if (role === 'Reject' || role === 'No') this.rejected.emit();
      else if (role === 'Help') this.helpRequested.emit();
    });
    this.update();
    return button;
  }
}
