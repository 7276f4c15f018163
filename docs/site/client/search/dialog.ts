import { byId } from '../by-id.js';
import { isShortcut, isTyping } from '../typing.js';

/** Opens the search on its button, on `/` and on Ctrl+K. The rest of it loads on first use. */
export function wireSearch(): void {
  const dialog = byId('search') as HTMLDialogElement;
  const [field, status] = [byId('search-field') as HTMLInputElement, byId('search-status')];
  let loading: Promise<void> | undefined;

  async function load(): Promise<void> {
    status.textContent = 'Loading the search…';
    try {
      const { answerQueries } = await import('./results.js');
      await answerQueries(new URL(dialog.dataset.entries ?? '', location.href).href);
    } catch {
      status.textContent = 'The search could not be loaded. Check the connection, and try again.';
      loading = undefined;
    }
  }

  function open(): void {
    dialog.showModal();
    field.select();
    loading ??= load();
  }

  byId('search-open').addEventListener('click', open);
  document.addEventListener('keydown', (event) => {
    const isAsked = event.ctrlKey || event.metaKey ? isShortcut(event, 'K') : event.key === '/';
    if (!isAsked || event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    open();
  });
  // On the backdrop, or on a hit, which may be a section of this very page.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close();
  });
}
