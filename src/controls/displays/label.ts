import type { Alignment } from '../../layouts/layout-item.js';
import { contentSize } from '../../widget/content-size.js';
import { htmlNode, uniqueId } from '../../widget/dom.js';
import type { Size } from '../../widget/size-policy.js';
import type { UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { checkAlignment, splitArguments } from '../arguments.js';
import { Caption } from '../caption.js';
import type { Control } from '../control.js';
import { Frame } from './frame.js';
import styles from './label.css?inline';

/** Qt's `QLabel`, for plain text. Long text wraps, and a line break stays one. */
export class Label extends Frame {
  static override className = 'Label';
  static override styles = styles;

  readonly #caption: Caption;
  /** What the setters have asked for. The rest is left to style sheets. */
  readonly #look: Partial<Record<'textAlign' | 'alignContent' | 'whiteSpace', string>> = {};
  #alignment: Alignment = { horizontal: 'start', vertical: 'center' };
  #buddy: Widget | null = null;
  #buddyLabel: HTMLLabelElement | undefined;

  constructor(text: UiText | Widget | null = '', parent: Widget | null = null) {
    const [source, owner] = splitArguments<UiText>(text, parent, '');
    super(owner);
    this.#caption = new Caption(source);
    this.#caption.hasMnemonic = false;
  }

  get text(): string {
    return this.#caption.text;
  }

  setText(text: UiText): void {
    this.#caption.source = text;
    this.update();
    this.#buddy?.update();
  }

  /** Shows a number, like `QLabel::setNum`. */
  setNum(value: number): void {
    this.setText(String(value));
  }

  clear(): void {
    this.setText('');
  }

  get alignment(): Alignment {
    return this.#alignment;
  }

  /** Where the text sits in the label. At first it is at the start, halfway down. */
  setAlignment(alignment: Alignment): void {
    const { horizontal, vertical } = (this.#alignment = checkAlignment(alignment));
    Object.assign(this.#look, { textAlign: horizontal ?? '', alignContent: vertical ?? '' });
    this.update();
  }

  get wordWrap(): boolean {
    return this.#look.whiteSpace !== 'pre';
  }

  /** Without wrapping, spaces are kept too. */
  setWordWrap(wraps: boolean): void {
    this.#look.whiteSpace = wraps ? 'pre-line' : 'pre';
    this.update();
  }

  /** @deprecated It does nothing, and goes once its callers have. */
  setMnemonicEnabled(_enabled: boolean): void {}

  get buddy(): Widget | null {
    return this.#buddy;
  }

  /**
   * Names `buddy` for a screen reader, and gives it the focus on a click. With a buddy, `&Name`
   * shows as Name and Alt+N does the same. Pass a user's text through `escapeMnemonic()`.
   */
  setBuddy(buddy: Widget | null): void {
    if (buddy && !(buddy instanceof Widget)) throw new TypeError('setBuddy() takes a Widget.');
    this.#buddy = buddy;
    this.#caption.hasMnemonic = Boolean(buddy);
    const label = (this.#buddyLabel ??= htmlNode('label'));
    const { native } = (buddy ?? {}) as Partial<Control<HTMLElement>>;
    if (native && 'labels' in native) {
      label.htmlFor = native.id ||= uniqueId();
    } else {
      label.removeAttribute('for');
      const name = (): string => (this.#buddy === buddy ? this.#caption.plainText : '');
      // A name would hide another label's own text.
      if (!(buddy instanceof Label)) buddy?.setAccessibleName(name);
    }
    label.onclick = label.htmlFor ? null : () => buddy?.focus();
    this.update();
  }

  /** The size of the content. A subclass can build on it, and may itself return `null`. */
  override sizeHint<Hint extends Size = Size>(): NoInfer<Hint>;
  override sizeHint(): Size | null;
  override sizeHint(): Size {
    return contentSize(this);
  }

  protected override paintEvent(): void {
    super.paintEvent();
    Object.assign(this.style, this.#look);
    if (this.#buddyLabel && !this.#buddyLabel.parentNode) this.append(this.#buddyLabel);
    this.#caption.paint(this.#buddyLabel ?? this, this, () => this.#buddy?.focus());
  }
}
