import { BUILT_IN_KINDS, type Block, type BlockKinds } from '../block-kinds.js';
import { checkBlocks, checkIsLevel } from './check-blocks.js';
import { readCsvLevel } from './csv-reader.js';
import type { Level } from './level.js';

/**
 * Reads level files and turns their names into blocks. Override `blockKinds` to add a kind of
 * block, or `parse` to read another format.
 */
export class SceneLoader {
  /** Every block name that levels may use, in lower case, and what it stands for. */
  blockKinds(): BlockKinds {
    return BUILT_IN_KINDS;
  }

  /** Reads a CSV level. Throws a `LevelError` that gives the cause and the place. */
  parse(input: string | Uint8Array): Level[] {
    return [readCsvLevel(input, this.#checkedKinds())];
  }

  /** New blocks for a level, as a full rectangle. Throws a `LevelError` if it cannot be played. */
  createBlocks(level: Level): (Block | null)[][] {
    checkIsLevel(level);
    const kinds = this.#checkedKinds();
    checkBlocks(level.blocks, kinds);
    const cols = Math.max(...level.blocks.map((names) => names.length));
    return level.blocks.map((names, row) =>
      Array.from({ length: cols }, (_, col) => {
        const name = names[col];
        if (!name) return null;
        const kind = kinds[name];
        return { row, col, name, kind, hitsLeft: kind.hits, hidden: kind.hidden ?? false };
      }),
    );
  }

  /** A subclass may be plain JavaScript, where no compiler has looked at its kinds. */
  #checkedKinds(): BlockKinds {
    const entries = Object.entries(this.blockKinds());
    for (const [name, { hits }] of entries) {
      if (hits !== Infinity && !(Number.isInteger(hits) && hits > 0)) {
        throw new RangeError(
          `Block "${name}" has ${hits} hits: use a whole number from 1, or Infinity.`,
        );
      }
    }
    return Object.fromEntries(entries.map(([name, kind]) => [name.toLowerCase(), kind]));
  }
}
