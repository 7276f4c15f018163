/** Fetches one of the site's own files. `what` names it in the error. */
export async function fetchFile(url: string, what: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`${what} could not be loaded. Check the connection, and try again.`);
}
