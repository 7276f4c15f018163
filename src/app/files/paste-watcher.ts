import { BaseObject } from '../../core/base-object.js';
import { Signal } from '../../core/signal.js';
import type { WidgetEvent } from '../../widget/events.js';
import { focusedIn } from '../../widget/focus.js';
import type { Widget } from '../../widget/widget.js';

/** Hears what the user pastes while the focus is in a widget, but not in a field or a dialog of it. */
export class PasteWatcher extends BaseObject {
  static override className = 'PasteWatcher';

  /** Carries a file if one was copied, and otherwise the text. */
  readonly pasted = new Signal<File | string>(this);
  /** @internal */
  readonly ignoresResize = true;
  readonly #target: Widget;
  #listeners: AbortController | undefined;
  /** On Linux a middle click pastes the selected text, which is meant only in a field. */
  #isMiddleClick = false;

  constructor(target: Widget) {
    super(target);
    this.#target = target;
    target.installEventFilter(this);
    this.#followPage();
  }

  eventFilter(_watched: Widget, { type }: WidgetEvent): boolean {
    if (type === 'show' || type === 'hide') this.#followPage();
    return false;
  }

  override destroy(): void {
    this.#listeners?.abort();
    super.destroy();
  }

  /** Browsers differ in where they send a paste, so it is heard on the whole page. */
  #followPage(): void {
    this.#listeners?.abort();
    if (!this.#target.isVisible) return;
    this.#listeners = new AbortController();
    const options = { capture: true, signal: this.#listeners.signal };
    const page = this.#target.ownerDocument;
    const noteInput = (event: Event): void => {
      this.#isMiddleClick = (event as MouseEvent).button === 1;
    };
    page.addEventListener('mousedown', noteInput, options);
    page.addEventListener('keydown', noteInput, options);
    page.addEventListener('paste', (event) => this.#take(event), options);
  }

  #take(event: ClipboardEvent): void {
    const target = this.#target;
    const data = event.clipboardData;
    // A dialog that is watched has its own native one around all that it holds.
    const inside = target.querySelector(':scope > dialog') ?? target.shadowRoot ?? target;
    if (!data || this.#isMiddleClick || !target.isEnabled) return;
    const busy = [...inside.querySelectorAll(':read-write, dialog')];
    if (!focusedIn(target) || busy.some(focusedIn)) return;
    event.preventDefault();
    event.stopPropagation();
    this.pasted.emit(data.files.item(0) ?? data.getData('text'));
  }
}
