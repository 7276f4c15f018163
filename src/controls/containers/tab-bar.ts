import { Signal } from '../../core/signal.js';
import { htmlNode, isRightToLeft } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import { bindMnemonics, mnemonicNode, type MnemonicBinding } from '../../widget/mnemonic.js';
import { paintNow } from '../../widget/paint-queue.js';
import { textOf, type UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import type { StackedWidget } from './stacked-widget.js';

export interface Tab {
  text: UiText;
  isEnabled: boolean;
}

/** The row of tabs in a `TabWidget`. It is one stop of Tab, and the arrows move along it. */
export class TabBar extends Widget {
  static override className = 'TabBar';

  /** Emitted when the user picks a tab. */
  readonly tabChosen = new Signal<number>(this);
  readonly #buttons: HTMLButtonElement[] = [];
  readonly #stack: StackedWidget;
  readonly #tabOf: (index: number) => Tab;

  constructor(stack: StackedWidget, tabOf: (index: number) => Tab) {
    super();
    this.#stack = stack;
    this.#tabOf = tabOf;
    this.setSizePolicy('Preferred', 'Fixed');
  }

  override focus(options?: FocusOptions): void {
    paintNow();
    this.#buttons.at(this.#stack.currentIndex)?.focus(options);
  }

  protected override paintEvent(): void {
    const { count, currentIndex, currentWidget } = this.#stack;
    this.role = count > 0 ? 'tablist' : null;
    for (const spare of this.#buttons.splice(count)) spare.remove();
    const mnemonics: MnemonicBinding[] = [];
    for (let index = 0; index < count; index++) {
      const { text, isEnabled } = this.#tabOf(index);
      const button = (this.#buttons[index] ??= this.#addButton(index));
      const caption = mnemonicNode(textOf(text));
      // Replacing the node under a pressed pointer would lose the click.
      if (!caption.isEqualNode(button.firstChild)) button.replaceChildren(caption);
      button.disabled = !isEnabled || !this.isEnabled;
      button.ariaSelected = String(index === currentIndex);
      button.tabIndex = index === currentIndex ? 0 : -1;
      if (isEnabled) mnemonics.push([textOf(text), () => this.#choose(index)]);
    }
    bindMnemonics(this, ...mnemonics);
    this.#stack.role = currentWidget && 'tabpanel';
    this.#stack.ariaLabel = this.#buttons.at(currentIndex)?.textContent ?? null;
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const usable = this.#buttons.flatMap((button, index) => (button.disabled ? [] : index));
    const place = usable.indexOf(this.#stack.currentIndex);
    const right = isRightToLeft(this) ? -1 : 1;
    const places: Partial<Record<string, number>> = {
      ArrowRight: (place + right) % usable.length,
      ArrowLeft: (place - right) % usable.length,
      Home: 0,
      End: -1,
    };
    const next = usable.at(places[event.key] ?? Infinity);
    if (next === undefined || event.native.altKey) event.ignore();
    else this.#choose(next);
  }

  #addButton(index: number): HTMLButtonElement {
    const button = htmlNode('button', { type: 'button', role: 'tab' });
    button.onclick = () => this.#choose(index);
    return this.appendChild(button);
  }

  #choose(index: number): void {
    this.#buttons[index].focus();
    this.tabChosen.emit(index);
  }
}
