/** Browsers cut an element off at 17 to 33 million device pixels. This is safe at any zoom. */
const MAX_HEIGHT = 5_000_000;
/** This near an end of the scroll bar nothing is left out, so a wheel reaches the end smoothly. */
const END_ZONE = 20_000;
/** A step that is this much longer than a page comes from dragging the scroll bar. */
const JUMP = 1000;

/**
 * Scrolls a view over content of any height. What is too tall for an element is left out of the
 * sheet: none of it at the top of the scroll bar, and all of it at the bottom. Small steps leave
 * that share alone, so that a wheel or a finger passes every row.
 */
export class RowScroller {
  /** How many pixels of the content are left out above the sheet. */
  skipped = 0;
  readonly #view: HTMLElement;
  readonly #sheet: HTMLElement;
  #excess = 0;
  #scrollTop = 0;

  constructor(view: HTMLElement, sheet: HTMLElement) {
    this.#view = view;
    this.#sheet = sheet;
  }

  /** How far the content has scrolled. */
  get offset(): number {
    return this.#scrollTop + this.skipped;
  }

  /** Catches up with the content and the scroll bar. Returns whether the bar has been moved. */
  sync(contentHeight: number): boolean {
    this.#sheet.style.height = `${Math.min(contentHeight, MAX_HEIGHT)}px`;
    const { scrollTop, clientHeight } = this.#view;
    const step = Math.abs(scrollTop - this.#scrollTop);
    const isAtEnd = scrollTop < 1 || scrollTop > MAX_HEIGHT - clientHeight - 1;
    if (step > clientHeight + JUMP || (step > 0 && isAtEnd)) this.#skipFor(scrollTop, MAX_HEIGHT);
    this.#scrollTop = scrollTop;
    const before = this.#excess;
    this.#excess = Math.max(0, contentHeight - MAX_HEIGHT);
    if (this.#excess !== before) this.scrollTo(this.offset);
    return step > 0;
  }

  scrollTo(offset: number): void {
    this.#skipFor(offset, MAX_HEIGHT + this.#excess);
    this.#view.scrollTop = offset - this.skipped;
    this.#scrollTop = this.#view.scrollTop;
  }

  /** After small steps, puts the scroll bar where it belongs. The content stays as it is. */
  settle(): void {
    if (this.#excess > 0 && this.#view.scrollTop === this.#scrollTop) this.scrollTo(this.offset);
  }

  #skipFor(position: number, height: number): void {
    const share = (position - END_ZONE) / (height - 2 * END_ZONE);
    this.skipped = Math.round(this.#excess * Math.max(0, Math.min(share, 1)));
  }
}
