import { readBytes } from 'slotkit';
import { seededRandom } from '../../common/engine/random.js';
import { arrival, download, LoadError, type Assets } from '../assets.js';
import { isLBreakoutSet } from '../engine/levels/level-file.js';
import { MAX_FILE_BYTES, solidFill, type Level } from '../engine/levels/level.js';
import type { SceneLoader } from '../engine/levels/scene-loader.js';
import type { Problem } from '../problems.js';
import type { LevelSource, SavedGame } from '../stored-formats.js';

/** Levels numbered from 1 to `count`, wherever they come from. */
export interface LevelSet {
  readonly count: number;
  /** What saves of version 1 call these levels. */
  readonly version1Id: string;
  /** Tells a saved game at level `number` whether these are its levels. */
  source(number: number): LevelSource;
  /** `isFresh` reads the level's file again. */
  load(number: number, loader: SceneLoader, isFresh?: boolean): Promise<Level>;
  background(number: number): string | null;
}

/** Whether a save was made on these levels, as far as they have been read. */
export function belongsTo({ levels, checkpoint: { level } }: SavedGame, set: LevelSet): boolean {
  if (level > set.count) return false;
  const { id, contents = [] } = set.source(level);
  const matches = contents.flatMap((own, at) => {
    const saved = levels.contents?.[at];
    return own && saved ? own === saved : [];
  });
  return matches.length > 0 ? !matches.includes(false) : [id, set.version1Id].includes(levels.id);
}

/** Tells the player which levels a save needs. */
export function askFor({ kind, name }: LevelSource): Problem {
  if (kind !== 'file') return { code: 'otherList' };
  return name ? { code: 'otherFile', values: { name } } : { code: 'otherUnnamedFile' };
}

/** Names are stored with each save, and a file may give one of any length. */
export const shortened = (name: string): string => name.slice(0, 80);

/** A seed gives the same draws in every release, so two of them serve as a digest. */
function fingerprint(content: unknown): string {
  const random = seededRandom(JSON.stringify(content));
  return `${random.below(2 ** 32)}-${random.below(2 ** 32)}`;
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
  throw new LoadError('notAList', url);
}

/** The levels of a JSON list, each fetched when it is needed. An empty `url` means our own list. */
export async function listedLevels(url: string, assets: Assets): Promise<LevelSet> {
  const address = url ? assets.resolve(url) : assets.url('levels/levels.json');
  const entries = await readList(address);
  const locate = (name: string): string =>
    url ? assets.resolve(name, address) : assets.url(`levels/${name}`);
  const files = entries.map(({ file }) => (url ? locate(file) : file));
  const name = shortened(url.replace(/[?#].*/, '').replace(/.*\//, ''));
  const contents = entries.map((): string | null => null);
  return {
    count: entries.length,
    version1Id: `list:${url}`,
    // Only the files so far count, so a save outlives levels that are added to the list.
    source: (number) => ({
      kind: url ? 'list' : 'main',
      id: fingerprint(files.slice(0, number)),
      name,
      // Our own levels are known by name, so that a release may retouch them.
      ...(url && { contents: contents.slice(0, number) }),
    }),
    async load(number, loader, isFresh) {
      const file = await download(locate(entries[number - 1].file), isFresh);
      const [level] = loader.parse(await readBytes(file, MAX_FILE_BYTES));
      contents[number - 1] = fingerprint(level.blocks);
      return level;
    },
    background: (number) => locate(entries[number - 1].background),
  };
}

/** Levels that are in memory already. */
function fixedLevels(levels: readonly Level[], kind: LevelSource['kind'], name: string): LevelSet {
  const id = fingerprint(levels.map(({ nameEn, blocks, prizes }) => [nameEn, blocks, prizes]));
  return {
    count: levels.length,
    version1Id: `set:${levels.length}:${levels[0].nameEn}`,
    source: () => ({ kind, id, name: shortened(name) }),
    load: (number) => Promise.resolve(levels[number - 1]),
    background: () => null,
  };
}

export const SOLID_FILL: LevelSet = /* @__PURE__ */ fixedLevels([solidFill()], 'solidFill', '');

async function parse(source: string | Uint8Array | Blob, loader: SceneLoader): Promise<Level[]> {
  const input = source instanceof Blob ? await readBytes(source, MAX_FILE_BYTES) : source;
  if (!isLBreakoutSet(input)) return loader.parse(input);
  const { LBreakoutLoader } = await arrival(import('../engine/levels/lbreakout-loader.js'));
  return new LBreakoutLoader().parse(input);
}

/** The levels in a CSV file or an LBreakout set. Rejects with the cause if it cannot be read. */
export async function openedLevels(
  source: string | Uint8Array | Blob,
  firstLoader: SceneLoader,
): Promise<LevelSet> {
  let levels = await parse(source, firstLoader);
  return {
    ...fixedLevels(levels, 'file', source instanceof File ? source.name : levels[0].nameEn),
    async load(number, loader, isFresh) {
      if (isFresh) levels = Object.assign([...levels], await parse(source, loader));
      return levels[number - 1];
    },
  };
}
