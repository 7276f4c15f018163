import { isBreakable, mustBreak, type Block, type BlockActions } from './block-kinds.js';
import type { Emit } from './events.js';
import { layOutGrid, STEPS_PER_SECOND, type Grid } from './field.js';
import { boundsOf, distanceToBox, meetBox } from './flight.js';
import type { Box, Contact, Point, Sweep } from './flight.js';

export interface BlockContact extends Contact {
  readonly block: Block;
}

/** Only the scene changes a block. */
type OwnBlock = { -readonly [Key in keyof Block]: Block[Key] };

/** The blocks of a level in play, and all that can happen to them. */
export class Scene implements BlockActions {
  readonly grid: Grid;
  readonly #blocks: (OwnBlock | null)[][];
  readonly #emit: Emit;
  readonly #timers = new Map<Block, { dueAt: number; action: () => void }>();
  #steps = 0;
  #blocksLeft: number;

  constructor(
    blocks: (Block | null)[][],
    emit: Emit,
    readonly dropPrize: BlockActions['dropPrize'],
  ) {
    this.grid = layOutGrid(blocks.length, blocks[0].length);
    this.#blocks = blocks;
    this.#emit = emit;
    this.#blocksLeft = this.targets().length;
  }

  /** By row, then column. A block that is knocked out becomes `null`. */
  get blocks(): readonly (readonly (Block | null)[])[] {
    return this.#blocks;
  }

  /** How many `targets()` there are. */
  get blocksLeft(): number {
    return this.#blocksLeft;
  }

  /** The blocks that must still be broken. */
  targets(): Block[] {
    return this.#blocks.flat().filter((block): block is Block => !!block && mustBreak(block.kind));
  }

  boxOf({ row, col }: Block): Box {
    const { top, cellWidth, cellHeight } = this.grid;
    return {
      left: col * cellWidth,
      top: top + row * cellHeight,
      right: (col + 1) * cellWidth,
      bottom: top + (row + 1) * cellHeight,
    };
  }

  centerOf(block: Block): Point {
    const { left, top, right, bottom } = this.boxOf(block);
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  /** The blocks in the cells that `area` touches. */
  blocksIn(area: Box): Block[] {
    const { top, cellWidth, cellHeight } = this.grid;
    return this.#blocksBetween(
      Math.floor((area.top - top) / cellHeight),
      Math.floor(area.left / cellWidth),
      Math.floor((area.bottom - top) / cellHeight),
      Math.floor(area.right / cellWidth),
    );
  }

  /** The one block that a sweep meets first, of those that `counts`. */
  meet(sweep: Sweep, counts?: (block: Block) => boolean): BlockContact | null {
    let first: BlockContact | null = null;
    for (const block of this.blocksIn(boundsOf(sweep))) {
      if (counts && !counts(block)) continue;
      const contact = meetBox(sweep, this.boxOf(block));
      if (contact && (!first || contact.distance < first.distance)) first = { ...contact, block };
    }
    return first;
  }

  neighbors({ row, col }: Block): Block[] {
    const square = this.#blocksBetween(row - 1, col - 1, row + 1, col + 1);
    return square.filter((other) => other.row !== row || other.col !== col);
  }

  hit(target: Block): void {
    const block = this.#standing(target);
    if (!block) return;
    if (block.hitsLeft <= 1) {
      this.destroy(block);
      return;
    }
    block.hitsLeft--;
    block.hidden = false;
    this.#emit({ type: 'blockHit', block });
    block.kind.onHit?.(block, this);
  }

  destroy(target: Block): void {
    const block = this.#standing(target);
    if (!block || !isBreakable(block.kind)) return;
    block.hitsLeft = 0;
    this.#blocks[block.row][block.col] = null;
    if (mustBreak(block.kind)) this.#blocksLeft--;
    this.#emit({ type: 'blockDestroyed', block });
    block.kind.onDestroyed?.(block, this);
  }

  explode(block: Block): void {
    const radius = Math.min(this.grid.cellWidth, 2 * this.grid.cellHeight) * 1.5;
    this.#emit({ type: 'explosion', ...this.centerOf(block), radius });
    for (const neighbor of this.neighbors(block)) this.destroy(neighbor);
  }

  /** Destroys every breakable block that the circle touches, even behind steel. */
  blast({ x, y }: Point, radius: number): void {
    this.#emit({ type: 'explosion', x, y, radius });
    const area = { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
    for (const block of this.blocksIn(area)) {
      if (distanceToBox({ x, y }, this.boxOf(block)) <= radius) this.destroy(block);
    }
  }

  repair(target: Block): void {
    const block = this.#standing(target);
    if (!block || block.hitsLeft >= block.kind.hits) return;
    block.hitsLeft++;
    this.#emit({ type: 'blockRepaired', block });
  }

  startTimer(block: Block, seconds: number, action: () => void): void {
    // At least a step, or a timer that restarts itself would never let this step end.
    const steps = Math.max(Math.round(seconds * STEPS_PER_SECOND), 1);
    this.#timers.set(block, { dueAt: this.#steps + steps, action });
  }

  /** Runs the timers that are due. */
  step(): void {
    this.#steps++;
    for (const [block, { dueAt, action }] of this.#timers) {
      if (dueAt > this.#steps) continue;
      this.#timers.delete(block);
      action();
    }
  }

  #standing(block: Block): OwnBlock | null {
    return this.#blocks[block.row][block.col];
  }

  #blocksBetween(firstRow: number, firstCol: number, lastRow: number, lastCol: number): Block[] {
    const found: Block[] = [];
    for (let row = Math.max(firstRow, 0); row <= lastRow && row < this.grid.rows; row++) {
      for (let col = Math.max(firstCol, 0); col <= lastCol && col < this.grid.cols; col++) {
        const block = this.#blocks[row][col];
        if (block) found.push(block);
      }
    }
    return found;
  }
}
