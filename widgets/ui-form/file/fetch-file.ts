import { LIMITS } from './limits.js';

/** Rejects with the cause, and stops reading once the file is past the limit. */
export async function fetchFile(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(src, { signal }).catch(() => {
    throw new Error(
      'The request failed. The file must come over HTTP, and with CORS if from elsewhere.',
    );
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      stream.enqueue(chunk);
      // One byte too many is enough for the loader to refuse the file.
      if ((size += chunk.length) > LIMITS.bytes) stream.terminate();
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(meter)).arrayBuffer());
}
