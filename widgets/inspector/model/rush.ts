/** A beat with this many new rows is busy, and this many busy beats in a row are a rush. */
const BUSY_ROWS = 6;
const BUSY_BEATS = 3;

/**
 * Notices when deliveries keep coming faster than anyone can read, as in a real-time game. Laying
 * out a row for each of them would cost the game its frame rate.
 */
export class Rush {
  #rows = 0;
  #busyBeats = 0;

  get isOn(): boolean {
    return this.#busyBeats >= BUSY_BEATS;
  }

  countRow(): void {
    this.#rows++;
  }

  /** Ends one stretch of counting. */
  beat(): void {
    this.#busyBeats = this.#rows >= BUSY_ROWS ? this.#busyBeats + 1 : 0;
    this.#rows = 0;
  }
}
