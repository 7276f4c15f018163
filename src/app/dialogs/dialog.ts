import { checkKeyword } from '../../controls/arguments.js';
import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import type { WidgetEvent, WidgetKeyEvent } from '../../widget/events.js';
import { GEOMETRY } from '../../widget/geometry.js';
import { px } from '../../widget/inline-styles.js';
import { keepKey } from '../../widget/kept-keys.js';
import { ARRANGE, paintNow } from '../../widget/paint-queue.js';
import { textOf, type UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { guardAgainstClicks } from '../click-guard.js';
import styles from './dialog.css?inline';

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
  #isEmbedded = false;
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
    // The browser closes a dialog on a phone's second Back, whatever its close event says.
    this.#native.onclose = () => {
      if (!this.#native.open) this.reject();
    };
    this.#native.onkeydown = (event) => this.#guardKey(event);
  }

  get windowTitle(): string {
    return textOf(this.#title);
  }

  setWindowTitle(title: UiText): void {
    this.#title = title;
    this.update();
  }

  /** With `Widget`, the dialog shows in its place like any widget, and is not modal. */
  setWindowFlags(flags: 'Dialog' | 'Widget'): void {
    this.#isEmbedded = checkKeyword(flags, 'kind of window', ['Dialog', 'Widget']) === 'Widget';
    this.toggleAttribute('data-embedded', this.#isEmbedded);
    this.setAccessibleRole(this.#isEmbedded ? 'group' : '');
    this.updateGeometry();
    this.updateVisibility();
  }

  override get isWindow(): boolean {
    return true;
  }

  /**
   * A dialog is visible only while it is open.
   * @internal
   */
  protected override get isConcealed(): boolean {
    return super.isConcealed || !(this.#running ?? this.#isEmbedded);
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
    if (!this.isVisible) this.reject();
    else if (!this.#isEmbedded) this.#showModal();
    return promise;
  }

  /** Showing a dialog opens it, without waiting for the answer. */
  override setVisible(visible: boolean): void {
    if (this.#isEmbedded) super.setVisible(visible);
    else if (visible) void this.exec();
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
    checkKeyword(result, 'dialog result', ['accepted', 'rejected']);
    const running = this.#running;
    if (!running && !(this.#isEmbedded && this.isVisible)) return;
    this.#running = undefined;
    if (this.#isEmbedded) this.hide();
    else if (this.#native.open) guardAgainstClicks(this.ownerDocument.defaultView);
    this.#native.close();
    this.updateVisibility();
    running?.resolve(result);
    this[result].emit();
    this.finished.emit(result);
  }

  override destroy(): void {
    if (this.#running) this.reject();
    super.destroy();
  }

  /**
   * Escape closes the dialog unless a handler has taken it. Left to the browser, a second Escape
   * would close it even though `closeEvent()` refuses.
   */
  override sendEvent(event: WidgetEvent): boolean {
    if (super.sendEvent(event)) return true;
    if (event.type !== 'keyPress' || this.#isEmbedded) return false;
    const { key, native } = event as WidgetKeyEvent;
    if (key === 'Escape' && !native.repeat) this.close();
    // These scroll the dialog, and must not turn a slide behind it.
    if (/^( |Arrow.+|Page.+|Home|End)$/.test(key)) keepKey(native);
    return key === 'Escape';
  }

  /** @internal */
  protected override get container(): HTMLElement {
    return this.#isEmbedded ? this : this.#body;
  }

  protected override get focusElement(): HTMLElement {
    return this.#isEmbedded ? this : this.#native;
  }

  /**
   * The dialog's own element has no box, so its size and place go to the native one.
   * @internal
   */
  override [ARRANGE](): void {
    super[ARRANGE]();
    const { place, width, height } = this[GEOMETRY];
    const [across, down] = [place?.width ?? width.min, place?.height ?? height.min];
    if (across) this.#native.style.width = px(across);
    if (down) this.#native.style.height = px(down);
    this.#native.toggleAttribute('data-sized', down > 0);
    this.#native.toggleAttribute('data-moved', place?.x !== undefined);
    for (const axis of ['x', 'y'] as const) {
      this.#native.style.setProperty(`--sk-${axis}`, px(place?.[axis] ?? NaN));
    }
  }

  protected override paintEvent(): void {
    if (!this.#native.parentNode && !this.#isEmbedded) this.append(this.#native);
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
    const button = event.key === 'Enter' && !event.native.repeat && this.#defaultButton;
    if (!button) {
      event.ignore();
      return;
    }
    // Leaving a field makes it settle its value.
    button.focus();
    button.click();
  }

  get #defaultButton(): HTMLElement | undefined {
    const buttons = [...this.querySelectorAll<HTMLElement>('button[data-default]:enabled')];
    return buttons.find(
      (one) =>
        one.closest('.sk-dialog') === this && one.checkVisibility({ visibilityProperty: true }),
    );
  }

  #showModal(): void {
    this.#native.showModal();
    guardAgainstClicks(this.ownerDocument.defaultView);
    // As in Qt, typing replaces what the first field holds.
    this.querySelector<HTMLInputElement>('.sk-line-edit input:focus')?.select();
    // As in Qt, the default button takes the focus from any other push button.
    if (this.querySelector('.sk-push-button > :focus:not([autofocus])'))
      this.#defaultButton?.focus();
  }

  #guardKey(event: KeyboardEvent): void {
    // The Enter that opened the dialog may still be held, and would press the focused button.
    const isOnButton = (event.target as Element).matches('button');
    if (isOnButton && event.repeat && event.key === 'Enter') event.preventDefault();
  }
}
