import { BaseObject, Signal } from 'slotkit';
import { shippedUrl } from './asset-urls.js';

/** Knows where the levels, pictures, fonts and sounds are. */
export class Assets extends BaseObject {
  static override className = 'Assets';

  /** Emitted when the files are to be looked for somewhere else, and for the first place. */
  readonly moved = new Signal(this);
  #folder: string | undefined;

  /** An empty `folder` stands for the files that came with the game. */
  setFolder(folder: string): void {
    if (folder === this.#folder) return;
    this.#folder = folder;
    this.moved.emit();
  }

  /** `path` is like `levels/01.csv`. */
  url(path: string): string {
    return this.#folder ? `${this.#folder.replace(/\/$/, '')}/${path}` : shippedUrl(path);
  }
}

const PATIENCE_MS = 20_000;

/** Rejects with an error that names the URL. `isFresh` asks the server, not the browser's cache. */
export async function download(url: string, isFresh = false): Promise<Blob> {
  let reason: string;
  try {
    const response = await fetch(url, {
      cache: isFresh ? 'no-cache' : 'default',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await response.blob();
    reason = `HTTP ${response.status}`;
  } catch (error) {
    reason = (error as Error).message;
  }
  throw new Error(`${url}: ${reason}`);
}
