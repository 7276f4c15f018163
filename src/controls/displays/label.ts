import type { Alignment } from '../../layouts/layout-item.js';
import { contentSize } from '../../widget/content-size.js';
import { htmlNode, uniqueId } from '../../widget/dom.js';
import type { Pixmap } from '../../widget/painting/pixmap.js';
import type { Size } from '../../widget/size-policy.js';
import { setAttribute, type UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { checkAlignment, splitArguments } from '../arguments.js';
import { Caption } from '../caption.js';
import type { Control } from '../control.js';
import { Frame } from './frame.js';
import styles from './label.css?inline';

/** Qt's `QLabel`, for plain text or a picture. Long text wraps, and a line break stays one. */
export class Label extends Frame {
  static override className = 'Label';
  static override styles = styles;

  readonly #caption: Caption;
  /** What the setters have asked for. The rest is left to style sheets. */
  readonly #look: Partial<Record<'textAlign' | 'alignContent' | 'whiteSpace', string>> = {};
  #alignment: Alignment = { horizontal: 'start', vertical: 'center' };
  #pixmap: Pixmap | null = null;
  #hasScaledContents = false;
  /** The picture that is in the page, and its element. */
  #shown: { pixmap: Pixmap; canvas: Element } | null = null;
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
    this.#pixmap = null;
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

  /** A copy of the picture, or `null`. */
  get pixmap(): Pixmap | null {
    return this.#pixmap?.copy() ?? null;
  }

  /**
   * Shows a copy of the picture in place of the text. A screen reader skips it, unless the label
   * gets a name from `setAccessibleName()`.
   */
  setPixmap(pixmap: Pixmap): void {
    if (!(pixmap as Partial<Pixmap> | null)?.toCanvas) {
      throw new TypeError('setPixmap() takes a Pixmap, such as await Pixmap.load(url).');
    }
    this.setText('');
    this.#pixmap = pixmap.isNull ? null : pixmap.copy();
  }

  get hasScaledContents(): boolean {
    return this.#hasScaledContents;
  }

  /** Stretches the picture to fill the label. */
  setScaledContents(scaled: boolean): void {
    this.#hasScaledContents = scaled;
    this.update();
  }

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
    buddy?.update();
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
    this.#caption.paint(this.#buddyLabel ?? this, this, () => this.#activateBuddy());
    if (this.#pixmap ?? this.#shown) this.#paintPixmap();
  }

  #paintPixmap(): void {
    const pixmap = this.#pixmap;
    if (pixmap !== this.#shown?.pixmap) {
      this.#shown?.canvas.remove();
      this.#shown = pixmap && { pixmap, canvas: this.appendChild(pixmap.toCanvas()) };
    }
    setAttribute(this, 'data-pixmap', pixmap ? (this.#hasScaledContents ? 'scaled' : 'whole') : '');
    if ((this.role ?? 'img') === 'img') this.role = pixmap && this.ariaLabel ? 'img' : null;
  }

  /** As in Qt, a field has its text selected, and a button is clicked. */
  #activateBuddy(): void {
    const buddy = this.#buddy;
    const hadFocus = buddy?.hasFocusWithin;
    buddy?.focus();
    if (!hadFocus) buddy?.querySelector<HTMLInputElement>('input:focus')?.select();
    if (buddy && 'isDown' in buddy) buddy.click();
  }
}
