import { htmlNode } from 'slotkit';

/** Like `QFileDialog::getOpenFileName`. Call it from a click or a key. `null` means cancelled. */
export function chooseFile(): Promise<File | null> {
  return new Promise((resolve) => {
    const input = htmlNode('input', { type: 'file' });
    input.onchange = input.oncancel = () => resolve(input.files?.item(0) ?? null);
    input.click();
  });
}

/** Reads one byte past `limit` at most: enough for a parser to refuse a huge file at once. */
export async function readBytes(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

/** Hands a file to the browser to save. */
export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  htmlNode('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
