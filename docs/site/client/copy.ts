const NOTICE_MS = 2000;

/** Copies an element's text. Where that is not allowed, it selects the text and gives `false`. */
export async function copyText(element: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // There is no clipboard without HTTPS, or the user has refused it.
    getSelection()?.selectAllChildren(element);
    return false;
  }
}

/** Makes the Copy button of every listing work. */
export function wireCopyButtons(): void {
  for (const button of document.querySelectorAll('.copy')) {
    const code = button.closest('.code, .listing')?.querySelector('code');
    if (!code) continue;
    let timer: number | undefined;
    const showOutcome = (isCopied: boolean): void => {
      button.textContent = isCopied ? 'Copied' : 'Press Ctrl+C';
      clearTimeout(timer);
      timer = window.setTimeout(() => (button.textContent = 'Copy'), NOTICE_MS);
    };
    button.addEventListener('click', () => void copyText(code).then(showOutcome));
  }
}
