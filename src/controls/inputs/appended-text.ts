/** Up to this many characters, a write costs too little to be worth putting off. */
const SHORT = 1000;

/**
 * The lines on their way to the end of a text area. Each write costs as much as the whole text, so
 * those of a long text are collected, and written once in a frame.
 */
export class AppendedText {
  /** What has been added and not yet written. */
  waiting = '';
  readonly #area: HTMLTextAreaElement;
  readonly #beforeWrite: () => void;
  /** Measuring lays the whole text out, so it is done once for all the lines of a paint. */
  #followsEnd: boolean | undefined;
  #hasPaintedFrame = false;

  constructor(area: HTMLTextAreaElement, beforeWrite: () => void) {
    this.#area = area;
    this.#beforeWrite = beforeWrite;
  }

  add(text: string): void {
    this.waiting += text.replace(/\r\n?/g, '\n');
    if (this.#area.textLength + this.waiting.length <= SHORT) this.write();
  }

  discard(): void {
    this.waiting = '';
    this.#followsEnd = undefined;
  }

  write(): void {
    if (!this.waiting) return;
    const area = this.#area;
    this.#followsEnd ??= area.scrollTop + area.clientHeight >= area.scrollHeight - 1;
    this.#beforeWrite();
    area.setRangeText(this.waiting, area.textLength, area.textLength);
    this.waiting = '';
  }

  /** A view that showed the end goes on showing it. */
  paint(): void {
    if (this.#hasPaintedFrame || (!this.waiting && this.#followsEnd === undefined)) return;
    this.write();
    if (this.#followsEnd) this.#area.scrollTop = this.#area.scrollHeight;
    this.#followsEnd = undefined;
    this.#hasPaintedFrame = true;
    this.#area.ownerDocument.defaultView?.requestAnimationFrame(() => {
      this.#hasPaintedFrame = false;
      this.paint();
    });
  }
}
