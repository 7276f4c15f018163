import { readBytes } from '../common/file-dialog.js';
import { download, type Assets } from './assets.js';
import { isLBreakoutSet } from './engine/levels/level-file.js';
import { MAX_FILE_BYTES, solidFill, type Level } from './engine/levels/level.js';
import type { SceneLoader } from './engine/levels/scene-loader.js';

/** Levels numbered from 1 to `count`, wherever they come from. */
export interface LevelSet {
  /** Tells a saved game whether these are its levels. */
  readonly id: string;
  readonly count: number;
  /** `isFresh` reads the level's file again. */
  load(number: number, loader: SceneLoader, isFresh?: boolean): Promise<Level>;
  background(number: number): string | null;
}

interface ListEntry {
  readonly file: string;
  readonly background: string;
}

function readEntry(entry: unknown): ListEntry | null {
  const fields = typeof entry === 'string' ? { file: entry } : entry;
  const { file, background } = (fields ?? {}) as Record<string, unknown>;
  if (typeof file !== 'string') return null;
  const beside = file.replace(/(\.\w+)?(\?.*)?$/, '.svg');
  return { file, background: typeof background === 'string' ? background : beside };
}

async function readList(url: string): Promise<ListEntry[]> {
  const text = await (await download(url)).text();
  try {
    const entries = (JSON.parse(text) as unknown[]).map(readEntry);
    if (entries.length > 0 && entries.every((entry) => entry !== null)) return entries;
  } catch {
    // Text that is no JSON array gets the same advice as an array of the wrong things.
  }
  throw new Error(`${url}: expected a JSON list of level files, like ["01.csv", "02.csv"]`);
}

/** The levels of a JSON list, each fetched when it is needed. An empty `url` means our own list. */
export async function listedLevels(url: string, assets: Assets): Promise<LevelSet> {
  const entries = await readList(url || assets.url('levels/levels.json'));
  const locate = (name: string): string =>
    url ? new URL(name, new URL(url, document.baseURI)).href : assets.url(`levels/${name}`);
  return {
    id: `list:${url}`,
    count: entries.length,
    async load(number, loader, isFresh) {
      const file = await download(locate(entries[number - 1].file), isFresh);
      return loader.parse(await readBytes(file, MAX_FILE_BYTES))[0];
    },
    background(number) {
      try {
        return locate(entries[number - 1].background);
      } catch {
        return null;
      }
    },
  };
}

/** Levels that are in memory already. */
function fixedLevels(levels: readonly Level[]): LevelSet {
  return {
    id: `set:${levels.length}:${levels[0].nameEn}`,
    count: levels.length,
    load: (number) => Promise.resolve(levels[number - 1]),
    background: () => null,
  };
}

export const SOLID_FILL: LevelSet = /* @__PURE__ */ fixedLevels([solidFill()]);

async function parse(source: string | Uint8Array | Blob, loader: SceneLoader): Promise<Level[]> {
  const input = source instanceof Blob ? await readBytes(source, MAX_FILE_BYTES) : source;
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new TypeError("Levels must be a file's text, or its bytes in a Uint8Array.");
  }
  if (!isLBreakoutSet(input)) return loader.parse(input);
  const { LBreakoutLoader } = await import('./engine/levels/lbreakout-loader.js');
  return new LBreakoutLoader().parse(input);
}

/** The levels in a CSV file or an LBreakout set. Rejects with the cause if it cannot be read. */
export async function openedLevels(
  source: string | Uint8Array | Blob,
  firstLoader: SceneLoader,
): Promise<LevelSet> {
  let levels = await parse(source, firstLoader);
  return {
    ...fixedLevels(levels),
    async load(number, loader, isFresh) {
      if (isFresh) levels = Object.assign([...levels], await parse(source, loader));
      return levels[number - 1];
    },
  };
}
