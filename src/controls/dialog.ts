import { Signal } from '../core/signal.js';
import type { WidgetKeyEvent } from '../widget/events.js';
import { paintNow } from '../widget/paint-queue.js';
import { textOf, type UiText } from '../widget/text.js';
import { Widget } from '../widget/widget.js';
import styles from './dialog.css?inline';
import { htmlNode } from './dom.js';

export type DialogResult = 'accepted' | 'rejected';

/**
 * Qt's `QDialog`, on a native `<dialog>`. It is modal, Escape rejects it, and the focus returns to
 * where it was. Give it a layout as you would any widget, and then `await dialog.exec()`.
 */
export class Dialog extends Widget {
  static override className = 'Dialog';
  static override styles = styles;

  readonly finished = new Signal<DialogResult>(this);
  readonly accepted = new Signal(this);
  readonly rejected = new Signal(this);
  readonly #heading = htmlNode('h2');
  readonly #body = htmlNode('div');
  readonly #native = htmlNode('dialog', {}, this.#heading, this.#body);
  #title: UiText = '';
  #running: { promise: Promise<DialogResult>; resolve: (result: DialogResult) => void } | undefined;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setAccessibleName(() => this.windowTitle);
    this.#native.oncancel = (event) => {
      // A file input's `cancel` bubbles up to here too.
      if (event.target !== this.#native) return;
      event.preventDefault();
      this.close();
    };
    // The browser closes a dialog on a second Escape, whatever its close event says.
    this.#native.onclose = () => {
      if (!this.#native.open) this.reject();
    };
  }

  get windowTitle(): string {
    return textOf(this.#title);
  }

  setWindowTitle(title: UiText): void {
    this.#title = title;
    this.update();
  }

  override get isWindow(): boolean {
    return true;
  }

  /**
   * A dialog is visible only while it is open.
   * @internal
   */
  protected override get isConcealed(): boolean {
    return super.isConcealed || !this.#running;
  }

  /** Opens the dialog and waits for the answer. Hiding, removing or destroying it rejects it. */
  exec(): Promise<DialogResult> {
    if (this.#running) return this.#running.promise;
    let resolve: (result: DialogResult) => void = () => undefined;
    const promise = new Promise<DialogResult>((settle) => (resolve = settle));
    this.#running = { promise, resolve };

    if (!this.parentWidget && !this.isConnected && !this.isDestroyed) document.body.append(this);
    this.hidden = false;
    paintNow();
    this.updateVisibility();
    if (this.isVisible) this.#native.showModal();
    else this.reject();
    return promise;
  }

  /** Showing a dialog opens it, without waiting for the answer. */
  override setVisible(visible: boolean): void {
    if (visible) void this.exec();
    else this.reject();
  }

  accept(): void {
    this.done('accepted');
  }

  reject(): void {
    this.done('rejected');
  }

  /** Closes the dialog, and then emits `accepted` or `rejected`, and `finished`. */
  done(result: DialogResult): void {
    const running = this.#running;
    if (!running) return;
    this.#running = undefined;
    this.#native.close();
    this.updateVisibility();
    running.resolve(result);
    this[result].emit();
    this.finished.emit(result);
  }

  override destroy(): void {
    this.reject();
    super.destroy();
  }

  /** @internal */
  protected override get container(): HTMLElement {
    return this.#body;
  }

  protected override get focusElement(): HTMLElement {
    return this.#native;
  }

  protected override paintEvent(): void {
    if (!this.#native.parentNode) this.append(this.#native);
    this.#heading.textContent = this.windowTitle;
    this.#heading.hidden = !this.windowTitle;
  }

  /**
   * An open modal dialog that nobody can see would lock the whole page.
   * @internal
   */
  protected override updateVisibility(isInPage?: boolean): void {
    super.updateVisibility(isInPage);
    if (this.#native.open && !this.isVisible) this.reject();
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const buttons = [...this.#body.querySelectorAll<HTMLElement>('button[data-default]')];
    const button = buttons.find((one) => one.closest('dialog') === this.#native);
    if (event.key !== 'Enter' || event.native.repeat || !button) {
      event.ignore();
      return;
    }
    // Leaving a field makes it settle its value.
    button.focus();
    button.click();
  }
}
