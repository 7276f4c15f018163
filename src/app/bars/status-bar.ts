import { Label } from '../../controls/displays/label.js';
import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { Timer } from '../../core/timer.js';
import { HBoxLayout } from '../../layouts/box-layout.js';
import { textOf, type UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import styles from './status-bar.css?inline';

/** Qt's `QStatusBar`: a message, which a screen reader speaks, and widgets beside it. */
export class StatusBar extends Widget {
  static override className = 'StatusBar';
  static override styles = styles;

  /** Carries the new `currentMessage`, which is empty when the message has gone. */
  readonly messageChanged = new Signal<string>(this);
  readonly #label = new Label(() => this.currentMessage);
  readonly #normal = new Widget();
  readonly #normalRow = new HBoxLayout(this.#normal);
  readonly #row = new HBoxLayout(this);
  readonly #timer = new Timer(this);
  #message: UiText = '';
  #tip = '';

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Preferred', 'Fixed');
    this.#label.setAccessibleRole('status');
    this.#label.setMinimumWidth(1);
    this.#row.setSpacing(12);
    this.#row.setContentsMargins(8, 3, 8, 3);
    this.#row.addWidget(this.#normal);
    this.#row.addWidget(this.#label, 1);
    this.#normal.hide();
    this.#timer.setSingleShot(true);
    connectPrivate(this.#timer, 'timeout', this, 'clearMessage');
  }

  /** The status tip while there is one, and otherwise the message. */
  get currentMessage(): string {
    return this.#tip || textOf(this.#message);
  }

  /** The message stays for `timeout` milliseconds, or with 0 until the next one. */
  showMessage(message: UiText, timeout = 0): void {
    if (timeout > 0) this.#timer.start(timeout);
    else this.#timer.stop();
    this.#show(message, '');
  }

  clearMessage(): void {
    this.showMessage('');
  }

  /** Adds a widget at the start, where a message takes its place. */
  addWidget(widget: Widget, stretch = 0): void {
    this.#normalRow.addWidget(widget, stretch);
    this.#show(this.#message, this.#tip);
  }

  /** Adds a widget at the end, where no message covers it. */
  addPermanentWidget(widget: Widget, stretch = 0): void {
    this.#row.addWidget(widget, stretch);
  }

  /** Hides the widget, which stays a child. */
  removeWidget(widget: Widget): void {
    widget.parentWidget?.layout?.removeWidget(widget);
    widget.hide();
  }

  /** @internal */
  showStatusTip(tip: string): void {
    this.#show(this.#message, tip);
  }

  #show(message: UiText, tip: string): void {
    const before = this.currentMessage;
    [this.#message, this.#tip] = [message, tip];
    const after = this.currentMessage;
    this.#label.update();
    this.#normal.setVisible(!after && this.#normal.childWidgets.length > 0);
    if (after !== before) this.messageChanged.emit(after);
  }
}
