import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import type { WidgetEvent } from '../../widget/events.js';
import type { UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { splitArguments } from '../arguments.js';
import { Caption } from '../caption.js';
import styles from './group-box.css?inline';

/** Qt's `QGroupBox`: a frame with a title, which may have a mnemonic and a check box. */
export class GroupBox extends Widget {
  static override className = 'GroupBox';
  static override styles = styles;

  readonly toggled = new Signal<boolean>(this);
  readonly #box = htmlNode('input', { type: 'checkbox', autocomplete: 'off', hidden: '' });
  readonly #label = htmlNode('label', {}, this.#box);
  readonly #legend = htmlNode('legend', {}, this.#label);
  readonly #body = htmlNode('div');
  readonly #fieldset = htmlNode('fieldset', {}, this.#legend, this.#body);
  readonly #caption: Caption;
  /** The children that unchecking has disabled. Those that the program disabled stay so. */
  readonly #suspended = new Set<Widget>();

  constructor(title: UiText | Widget | null = '', parent: Widget | null = null) {
    const [source, owner] = splitArguments<UiText>(title, parent, '');
    super(owner);
    this.#caption = new Caption(source);
    this.widgetGeometry.setContainer(this.#body);
    this.#box.onchange = () => this.#announce();
  }

  /** Qt's `title`, a name that `HTMLElement` uses for the tool tip. */
  get titleText(): string {
    return this.#caption.text;
  }

  setTitle(title: UiText): void {
    this.#caption.source = title;
    this.update();
  }

  /** A flat box has only the top line of its frame. */
  setFlat(flat: boolean): void {
    this.#fieldset.toggleAttribute('data-flat', flat);
  }

  get isCheckable(): boolean {
    return !this.#box.hidden;
  }

  /** A box that becomes checkable is checked. While it is not checked, its children are disabled. */
  setCheckable(checkable: boolean): void {
    this.#box.hidden = !checkable;
    this.setChecked(true);
    this.#box.checked = checkable;
    this.#enableChildren();
    this.update();
  }

  get isChecked(): boolean {
    return this.#box.checked;
  }

  setChecked(checked: boolean): void {
    if (!this.isCheckable || checked === this.isChecked) return;
    this.#box.checked = checked;
    this.#announce();
  }

  override event(event: WidgetEvent): boolean {
    // A child may have come.
    if (event.type === 'layoutRequest') this.#enableChildren();
    return super.event(event);
  }

  protected override paintEvent(): void {
    if (!this.#fieldset.parentNode) this.append(this.#fieldset);
    this.#box.disabled = !this.isEnabled;
    this.#legend.hidden = !this.titleText && !this.isCheckable;
    this.#caption.paint(this.#label, this, () => this.#activate());
  }

  #activate(): void {
    if (this.isCheckable) this.#box.click();
    const stops = this.querySelectorAll<HTMLElement>(':enabled:not(fieldset), [tabindex="0"]');
    [...stops].find((stop) => stop.checkVisibility({ visibilityProperty: true }))?.focus();
  }

  #announce(): void {
    this.#enableChildren();
    this.toggled.emit(this.isChecked);
  }

  #enableChildren(): void {
    if (this.isChecked || !this.isCheckable) {
      for (const child of this.#suspended) child.setEnabled(true);
      this.#suspended.clear();
      return;
    }
    for (const child of this.childWidgets.filter(({ isEnabled }) => isEnabled)) {
      this.#suspended.add(child);
      child.setEnabled(false);
    }
  }
}
