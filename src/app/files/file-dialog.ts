import { htmlNode } from '../../widget/dom.js';
import type { UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';

/** The browser may begin a download well after the click, for instance once it has asked where to. */
const KEEP_DOWNLOAD_MS = 60_000;

/** The endings in a filter of Qt's, such as `Levels (*.csv *.txt)`, or none if it allows all. */
function endingsOf(filter: string): string {
  const allowsAll = /\*(\.\*)?(?=[\s);]|$)/.test(filter);
  return allowsAll ? '' : (filter.match(/(?<=\*)\.[\w.]+/g) ?? []).join();
}

/**
 * Qt's `QFileDialog`, which is the browser's own dialog here. A page sees no paths, so it gets a
 * `File` to read and hands over content to save. Call it from a click or a key.
 */
export const FileDialog = {
  /** Gives the chosen file, or `null`. The browser decides on the caption and the folder. */
  getOpenFileName(
    parent: Widget | null = null,
    _caption?: UiText,
    _dir?: string,
    filter = '',
  ): Promise<File | null> {
    return new Promise((resolve) => {
      const input = htmlNode('input', { type: 'file', accept: endingsOf(filter) });
      parent?.ownerDocument.adoptNode(input);
      input.onchange = input.oncancel = () => resolve(input.files?.item(0) ?? null);
      input.click();
    });
  },

  /** Hands a file to the browser as a download. The browser does not say whether it was kept. */
  saveFileContent(content: BlobPart, fileNameHint: string): void {
    const href = URL.createObjectURL(new Blob([content]));
    htmlNode('a', { href, download: fileNameHint }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
  },
};

/** Reads one byte past `limit` at most: enough for a parser to refuse a huge file at once. */
export async function readBytes(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
