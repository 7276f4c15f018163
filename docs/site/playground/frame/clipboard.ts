// A browser lets no sandboxed frame read the clipboard, so the page reads it, if the user agrees.

const REFUSED = 'The clipboard was not read. Ctrl+V needs no permission.';

/** Makes each read call `ask`. Returns the function that takes the answer: `null` is a refusal. */
export function readClipboardThroughPage(ask: () => void): (text: string | null) => void {
  const waiting: ((text: string | null) => void)[] = [];

  async function readText(): Promise<string> {
    const text = await new Promise<string | null>((resolve) => {
      if (waiting.push(resolve) === 1) ask();
    });
    if (text === null) throw new DOMException(REFUSED, 'NotAllowedError');
    return text;
  }

  // A site without HTTPS has no clipboard to pass on.
  if (isSecureContext) navigator.clipboard.readText = readText;
  return (text) => {
    // The answer was given in the page, and a paste goes to the field with the focus.
    window.focus();
    for (const resolve of waiting.splice(0)) resolve(text);
  };
}
