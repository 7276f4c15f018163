/** A file is read whole before it is decoded, so a film must not get that far. */
const MAX_MEGABYTES = 256;

async function download(url: string): Promise<Blob> {
  try {
    const response = await fetch(url);
    if (response.ok) return await response.blob();
    throw new Error(`The server answered ${response.status}.`);
  } catch (cause) {
    throw new Error(`Cannot load "${url}". ${(cause as Error).message}`, { cause });
  }
}

/** Decodes a picture, whatever its name or type says. An error names the file and the cause. */
export async function readPicture(source: string | URL | Blob): Promise<ImageBitmap> {
  const isAddress = typeof source === 'string' || source instanceof URL;
  if (!isAddress && !(source as Partial<Blob> | null)?.arrayBuffer) {
    throw new TypeError('Pixmap.load() takes a URL, a File or a Blob.');
  }
  const blob = isAddress ? await download(String(source)) : source;
  const name = isAddress ? String(source) : (source as Partial<File>).name;
  const subject = name ? `"${name}"` : 'The file';
  if (blob.size > MAX_MEGABYTES * 2 ** 20) {
    throw new RangeError(`${subject} is too large. A picture has ${MAX_MEGABYTES} MB at most.`);
  }
  try {
    return await createImageBitmap(blob);
  } catch (cause) {
    throw new Error(
      `${subject} is no picture, or is damaged or too large. Use a PNG, JPEG, GIF, WebP or BMP image.`,
      { cause },
    );
  }
}
