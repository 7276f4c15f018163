const BLOCK_SIZE = 256;

/**
 * A list kept in short blocks. An array moves all its later items for each insertion or removal,
 * which makes filling or emptying a long one quadratic. This moves those of one block.
 */
export class BlockList<T> {
  #blocks: T[][] = [];
  /** Where each block starts, and last the length. */
  #starts = [0];

  constructor(items: readonly T[] = []) {
    this.#replaceBlocks(0, 0, items);
  }

  get length(): number {
    return this.#starts[this.#blocks.length];
  }

  /** `undefined` for a place that the list lacks. */
  at(place: number): T | undefined {
    const block = this.#blockOf(place);
    return this.#blocks[block][place - this.#starts[block]];
  }

  toArray(): T[] {
    return this.#blocks.flat();
  }

  /** Takes out `count` items at `place`, puts `items` there, and returns the former. */
  splice(place: number, count: number, items: readonly T[] = []): T[] {
    const first = this.#blockOf(place);
    const block = this.#blocks[first];
    const start = place - this.#starts[first];
    const growth = items.length - count;
    const size = block.length + growth;
    if (start + count <= block.length && size > 0 && size <= 2 * BLOCK_SIZE) {
      for (let later = first + 1; later < this.#starts.length; later++)
        this.#starts[later] += growth;
      return block.splice(start, count, ...items);
    }
    const end = this.#blockOf(place + count) + 1;
    const old = this.#blocks.slice(first, end).flat();
    this.#replaceBlocks(first, end, old.slice(0, start).concat(items, old.slice(start + count)));
    return old.slice(start, start + count);
  }

  /** The last block that starts at or before `place`, or else the first. */
  #blockOf(place: number): number {
    let [low, high] = [0, this.#blocks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#starts[middle] <= place) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #replaceBlocks(first: number, end: number, items: readonly T[]): void {
    const blocks = Array.from({ length: Math.ceil(items.length / BLOCK_SIZE) }, (_, i) =>
      items.slice(i * BLOCK_SIZE, (i + 1) * BLOCK_SIZE),
    );
    this.#blocks = [...this.#blocks.slice(0, first), ...blocks, ...this.#blocks.slice(end)];
    if (this.#blocks.length === 0) this.#blocks.push([]);
    this.#starts = [0];
    for (const [i, block] of this.#blocks.entries())
      this.#starts.push(this.#starts[i] + block.length);
  }
}
