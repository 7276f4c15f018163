import { checkKeyword } from '../../controls/arguments.js';
import { PushButton } from '../../controls/buttons/push-button.js';
import { Signal } from '../../core/signal.js';
import { windowOf } from '../../core/window-of.js';
import { htmlNode } from '../../widget/dom.js';
import type { WidgetEvent, WidgetKeyEvent } from '../../widget/events.js';
import { elementsIn, focusedIn, tabStopsIn } from '../../widget/focus.js';
import { px } from '../../widget/inline-styles.js';
import { routeInput } from '../../widget/input-router.js';
import { keepKey } from '../../widget/kept-keys.js';
import { isRendered } from '../../widget/page-visibility.js';
import { paintNow } from '../../widget/paint-queue.js';
import { TOP } from '../../widget/parts.js';
import { Widget } from '../../widget/widget.js';
import { guardAgainstClicks } from '../click-guard.js';
import styles from './dialog.css?inline';

export type DialogResult = 'accepted' | 'rejected';

/** What `exec()` gives. A dialog that is rejected gives `null`, so an `if` can tell them apart. */
export type DialogAnswer = 'accepted' | null;

/** If `parent` is in a dialog or a menu that has closed, the nearest widget outside those. */
function standInFor(parent: Widget | null): Widget | null {
  const window = parent && windowOf(parent);
  if (!window || window.isVisible || window.shadowRoot) return null;
  return standInFor(window.parentWidget) ?? window.parentWidget;
}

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
  /**
   * Whether it last closed because it could not stay, and not on an answer.
   * @internal
   */
  protected wasAbandoned = false;
  readonly #heading = htmlNode('h2');
  readonly #body = htmlNode('div');
  readonly #native = htmlNode('dialog', {}, this.#heading, this.#body);
  #isEmbedded = false;
  /** It lasts while the dialog has put itself where it is, and so must leave again. */
  #visit: AbortController | undefined;
  /** What counts as its parent while it is open, if the true one had closed before. */
  #standIn: Widget | null = null;
  #running: { promise: Promise<DialogAnswer>; resolve: (answer: DialogAnswer) => void } | undefined;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.#setEmbedded(false);
    this.setAccessibleName(() => this.windowTitle);
    this.#native.oncancel = (event) => {
      // A file input's `cancel` bubbles up to here too.
      if (event.target !== this.#native) return;
      event.preventDefault();
      this.close();
    };
    // The browser closes a dialog on a phone's second Back, whatever its close event says.
    this.#native.onclose = () => {
      if (!this.#native.open) this.#abandon();
    };
    this.#native.onkeydown = (event) => this.#guardKey(event);
  }

  /** With `Widget`, the dialog shows in its place like any widget, and is not modal. */
  setWindowFlags(flags: 'Dialog' | 'Widget'): void {
    this.#setEmbedded(checkKeyword(flags, 'kind of window', ['Dialog', 'Widget']) === 'Widget');
    this.toggleAttribute('data-embedded', this.#isEmbedded);
    this.setAccessibleRole(this.#isEmbedded ? 'group' : '');
    this.updateVisibility();
  }

  override get isWindow(): boolean {
    return true;
  }

  /**
   * A dialog is visible only while it is open, and its parent's window has not gone.
   * @internal
   */
  protected override get isConcealed(): boolean {
    if (this.#isEmbedded) return super.isConcealed;
    const hasLostWindow = this.#outerWindow?.isVisible === false && !this.#isAheadOfWindow;
    return super.isConcealed || !this.#running || hasLostWindow;
  }

  /** Opens the dialog and waits for the answer. Hiding, removing or destroying it rejects it. */
  exec(): Promise<DialogAnswer> {
    if (this.#running) return this.#running.promise;
    let resolve: (answer: DialogAnswer) => void = () => undefined;
    const promise = new Promise<DialogAnswer>((settle) => (resolve = settle));
    this.#running = { promise, resolve };

    this.wasAbandoned = false;
    this.#standIn = standInFor(this.parentWidget);
    this.#comeIntoView();
    this.hidden = false;
    paintNow();
    this.updateVisibility();
    if (!this.isVisible) this.#abandon();
    else if (!this.#isEmbedded) this.#showModal();
    return promise;
  }

  /** Showing a dialog opens it, without waiting for the answer. */
  override setVisible(visible: boolean): void {
    if (this.#isEmbedded) super.setVisible(visible);
    else if (visible) void this.exec();
    else this.#abandon();
  }

  /**
   * As in Qt, closing calls `reject()`, which a subclass may override to stay open.
   * @internal
   */
  protected override finishClosing(): boolean {
    if (this.#isEmbedded) return super.finishClosing();
    this.reject();
    return !this.#running;
  }

  accept(): void {
    this.done('accepted');
  }

  reject(): void {
    this.done('rejected');
  }

  /** Closes the dialog, and then emits `accepted` or `rejected`, and `finished`. */
  done(result: DialogResult): void {
    this.#finish(checkKeyword(result, 'dialog result', ['accepted', 'rejected']));
  }

  /** The dialog cannot stay open, so an override of `reject()` or `done()` has no say. */
  #abandon(): void {
    if (!this.#running) return;
    this.wasAbandoned = true;
    this.#finish('rejected');
  }

  #finish(result: DialogResult): void {
    const running = this.#running;
    if (!running && !(this.#isEmbedded && this.isVisible)) return;
    this.#running = undefined;
    if (this.#isEmbedded) this.hide();
    else if (this.#native.open) guardAgainstClicks(this.ownerDocument.defaultView);
    this.#closeNative();
    this.updateVisibility();
    if (this.#visit) this.#leave();
    running?.resolve(result === 'accepted' ? result : null);
    this[result].emit();
    this.finished.emit(result);
  }

  override destroy(): void {
    this.#abandon();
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

  protected override get focusElement(): HTMLElement {
    return this.#isEmbedded ? this : this.#native;
  }

  /** Not `paintEvent()`, which is left to subclasses. */
  override event(event: WidgetEvent): boolean {
    if (event.type === 'paint') this.#paintFrame();
    const isKnown = super.event(event);
    if (event.type === 'layoutRequest' && !this.#isEmbedded) this.#placeNative();
    return isKnown;
  }

  /** The dialog's own element has no box, so its size and place go to the native one. */
  #placeNative(): void {
    const geometry = this.widgetGeometry;
    const { place, isOrigin } = geometry;
    // Children that `move()` places need the whole size to themselves, under the title.
    const box = (geometry.box = isOrigin && !this.layout ? this.#body : this.#native);
    const [across, down] = (['width', 'height'] as const).map(
      (axis) => place?.[axis] ?? Math.max(geometry[axis].min, geometry.hint()?.[axis] ?? 0),
    );
    for (const one of [this.#native, this.#body]) {
      one.style.width = px((one === box && across) || NaN);
      one.style.height = px((one === box && down) || NaN);
    }
    this.#native.toggleAttribute('data-by-hand', box === this.#body);
    this.#native.toggleAttribute('data-sized', down > 0);
    this.#native.toggleAttribute('data-moved', place?.x !== undefined);
    for (const axis of ['x', 'y'] as const) {
      this.#native.style.setProperty(`--sk-${axis}`, px(place?.[axis] ?? NaN));
    }
  }

  #paintFrame(): void {
    if (!this.#native.parentNode && !this.#isEmbedded) this.append(this.#native);
    this.#heading.textContent = this.windowTitle;
    this.#heading.hidden = !this.windowTitle;
  }

  /**
   * An open modal dialog that nobody can see would lock the whole page. So it closes with its
   * window, and moves out of a parent that is hidden.
   * @internal
   */
  protected override updateVisibility(isInPage?: boolean): void {
    if (this.#native.open && this.#isStranded && !this.#visit) {
      const focused = focusedIn(this);
      this.#native.close();
      this.#comeIntoView();
      this.#native.showModal();
      focused?.focus();
    }
    super.updateVisibility(isInPage);
    if (this.#native.open && !this.isVisible) this.#abandon();
  }

  /** Enter clicks the default button and leaves the focus alone. A focused button keeps the key. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const button = event.key === 'Enter' && !event.native.repeat && this.#defaultButton;
    if (button) button.native.click();
    else event.ignore();
  }

  /** The one with `setDefault(true)`, even while it is disabled, or else the first that may be. */
  get #defaultButton(): PushButton | undefined {
    const buttons = elementsIn(this)
      .filter((element) => element instanceof PushButton)
      .filter((button) => button.isVisible && windowOf(button) === this);
    const inTabOrder = tabStopsIn(this).map((stop) => buttons.find((one) => one.native === stop));
    return buttons.find((one) => one.isDefault) ?? inTabOrder.find((one) => one?.autoDefault);
  }

  #setEmbedded(isEmbedded: boolean): void {
    this.followsParent = this.#isEmbedded = isEmbedded;
    this.widgetGeometry.box = this.focusElement;
    this.widgetGeometry.setContainer(isEmbedded ? undefined : this.#body);
  }

  get #outerWindow(): Widget | null {
    const parent = this.#standIn ?? this.parentWidget;
    return parent && windowOf(parent);
  }

  /** Whether its parent is hidden in a window that shows, as on a tab at the back. */
  get #isStranded(): boolean {
    const [outer, parent] = [this.#outerWindow, this.parentWidget];
    if (!outer?.isVisible || !parent || parent === outer) return false;
    return !parent.isVisible || !isRendered(parent);
  }

  /** Whether its parent's window is yet to be shown, as while that one's constructor runs. */
  get #isAheadOfWindow(): boolean {
    const outer = this.#outerWindow;
    // A drop-in element, which has a shadow root, waits for its page.
    if (!outer || outer.parentWidget || outer.shadowRoot || this.#isEmbedded) return false;
    return !outer.hasAttribute(TOP) && !outer.hidden && !outer.isDestroyed;
  }

  #comeIntoView(): void {
    paintNow();
    const isHomeless = (!this.parentWidget || this.#isAheadOfWindow) && !this.isConnected;
    if (this.isDestroyed || !(isHomeless || (this.#isStranded && !this.#isEmbedded))) return;
    const host = (!isHomeless && this.#outerWindow) || document.body;
    this.#visit = new AbortController();
    // Outside its window's element, it has to listen for itself.
    if (isHomeless) routeInput(this, this.#visit.signal);
    (host.shadowRoot ?? host).append(this);
  }

  #leave(): void {
    const outer = this.#outerWindow;
    this.#visit?.abort();
    this.#visit = undefined;
    // A window that was shown behind the dialog could not take the focus then.
    if (outer?.isVisible && this.parentNode === document.body) outer.activateWindow();
    this.remove();
    this.parentWidget?.updateGeometry();
  }

  #showModal(): void {
    this.#native.showModal();
    // Only now has it a content that a size hint can build on.
    this.updateGeometry();
    guardAgainstClicks(this.ownerDocument.defaultView);
    const focused = focusedIn(this);
    if (!focused?.autofocus) tabStopsIn(this).at(0)?.focus();
    // As in Qt, the default button takes the focus from any other push button.
    const isOnButton = this.querySelector('.sk-push-button > :focus:not([autofocus])');
    if (isOnButton && this.#defaultButton?.isDefault) this.#defaultButton.native.focus();
    // A `focus()` from before the dialog was open has the last word.
    paintNow();
    // As in Qt, typing replaces what the first field holds.
    this.querySelector<HTMLInputElement>('input:focus')?.select();
  }

  /** Chromium gives a field its focus back, but leaves the caret in a dialog that is then removed. */
  #closeNative(): void {
    const selection = this.ownerDocument.getSelection();
    if (focusedIn(this)) selection?.removeAllRanges();
    this.#native.close();
  }

  #guardKey(event: KeyboardEvent): void {
    // The Enter that opened the dialog may still be held, and would press the focused button.
    const isOnButton = (event.target as Element).matches('button');
    if (isOnButton && event.repeat && event.key === 'Enter') event.preventDefault();
  }
}
