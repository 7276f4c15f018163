import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { checkKeyword } from '../arguments.js';
import { AbstractButton } from './abstract-button.js';
import styles from './indicator.css?inline';

/** In the order in which clicks go through them. */
const STATES = ['Unchecked', 'PartiallyChecked', 'Checked'] as const;

export type CheckState = (typeof STATES)[number];

/** Qt's `QCheckBox`. As in Qt, a box that is partially checked counts as checked. */
export class CheckBox extends AbstractButton<HTMLInputElement> {
  static override className = 'CheckBox';
  static override styles = styles;

  readonly stateChanged = new Signal<CheckState>(this);
  /** The name that `stateChanged` has since Qt 6.7. */
  readonly checkStateChanged = new Signal<CheckState>(this);
  #isTristate = false;
  #isPartial = false;
  #isSettingState = false;
  #announcedState: CheckState = 'Unchecked';

  constructor(text: UiText | Widget | null = '', parent: Widget | null = null) {
    super(htmlNode('label').appendChild(htmlNode('input', { type: 'checkbox' })), text, parent);
    this.setSizePolicy('Preferred', 'Fixed');
  }

  get isTristate(): boolean {
    return this.#isTristate;
  }

  /** Lets a click reach `PartiallyChecked` too. */
  setTristate(tristate = true): void {
    this.#isTristate = tristate;
  }

  get checkState(): CheckState {
    if (!this.isChecked) return 'Unchecked';
    return this.#isPartial ? 'PartiallyChecked' : 'Checked';
  }

  /** `PartiallyChecked` makes the box tristate. */
  setCheckState(state: CheckState): void {
    this.#isPartial = checkKeyword(state, 'check state', STATES) === 'PartiallyChecked';
    this.#isTristate ||= this.#isPartial;
    this.#isSettingState = true;
    this.setChecked(state !== 'Unchecked');
    this.#isSettingState = false;
    this.#announceState();
  }

  protected override nextCheckState(): void {
    if (this.#isTristate) this.setCheckState(STATES[(STATES.indexOf(this.checkState) + 1) % 3]);
    else this.setCheckState(this.isChecked ? 'Unchecked' : 'Checked');
  }

  protected override checkStateSet(): void {
    if (this.#isSettingState) return;
    this.#isPartial = false;
    this.#announceState();
  }

  #announceState(): void {
    const state = this.checkState;
    this.native.indeterminate = state === 'PartiallyChecked';
    if (state === this.#announcedState) return;
    this.#announcedState = state;
    this.checkStateChanged.emit(state);
    this.stateChanged.emit(state);
  }
}
