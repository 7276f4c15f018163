import { BaseObject, Signal } from 'slotkit';
import { shippedUrl } from './asset-urls.js';

/** Knows where the levels, pictures, fonts and sounds are. */
export class Assets extends BaseObject {
  static override className = 'Assets';

  /** Emitted for each `setPlace()`. */
  readonly moved = new Signal(this);
  #folder = '';
  #page = '';

  /** An empty `folder` stands for the files that came with the game. `page` is the page's URL. */
  setPlace(folder: string, page: string): void {
    [this.#folder, this.#page] = [folder, page];
    this.moved.emit();
  }

  /** `path` is like `levels/01.csv`. */
  url(path: string): string {
    if (!this.#folder) return shippedUrl(path);
    return this.resolve(`${this.#folder.replace(/\/$/, '')}/${path}`);
  }

  /** Makes a URL absolute. One that is malformed is left for `download()` to refuse. */
  resolve(url: string, base = this.#page): string {
    return URL.canParse(url, base) ? new URL(url, base).href : url;
  }
}

/** A file that did not arrive or makes no sense. A player is told the `code`, and not the URL. */
export class LoadError extends Error {
  constructor(
    readonly code: 'unreachable' | 'refused' | 'notAList',
    readonly url = '',
    readonly status = 0,
  ) {
    super(`A file could not be loaded. ${url}`.trim());
  }
}

const PATIENCE_MS = 20_000;

/** Rejects with a `LoadError`. `isFresh` asks the server, not the browser's cache. */
export async function download(url: string, isFresh = false): Promise<Blob> {
  const fail = (): never => {
    throw new LoadError('unreachable', url);
  };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, { cache: isFresh ? 'no-cache' : 'default', signal }).catch(
    fail,
  );
  if (!response.ok) throw new LoadError('refused', url, response.status);
  return response.blob().catch(fail);
}

/** Waits for an `import()`, and rejects with a `LoadError`. Importing again tries again. */
export function arrival<Module>(part: Promise<Module>): Promise<Module> {
  return part.catch(() => Promise.reject(new LoadError('unreachable')));
}
