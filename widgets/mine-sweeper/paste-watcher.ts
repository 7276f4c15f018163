import { BaseObject, Signal, type Widget } from 'slotkit';

/** Hears what the player pastes while the game has the focus and no dialog is open. */
export class PasteWatcher extends BaseObject {
  static override className = 'PasteWatcher';

  readonly pasted = new Signal<Blob | string>(this);
  /** On Linux a middle click pastes the selected text, but here it means a chord. */
  #lastInputWasMiddleClick = false;

  constructor(
    private readonly element: Widget,
    private readonly view: Widget,
  ) {
    super(element);
    view.onmousedown = view.onkeydown = (event: Event) => {
      this.#lastInputWasMiddleClick = (event as MouseEvent).button === 1;
    };
  }

  /** Browsers differ in where they send a paste, so it is heard on the whole page. */
  start(): void {
    document.addEventListener('paste', this);
  }

  stop(): void {
    document.removeEventListener('paste', this);
  }

  /** The name makes this object a DOM event listener. */
  handleEvent({ clipboardData: data }: ClipboardEvent): void {
    if (!data || this.#lastInputWasMiddleClick) return;
    if (!this.element.matches(':focus-within') || this.view.querySelector('[open]')) return;
    this.pasted.emit(data.files.item(0) ?? data.getData('text'));
  }
}
