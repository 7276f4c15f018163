import { clipboard, htmlNode } from 'slotkit';
import type { PageData } from '../page-data.js';
import { showDialog } from './dialog.js';

function field(label: string, text: string, status: HTMLElement): HTMLElement {
  const input = htmlNode('input', { readonly: '', value: text });
  input.onfocus = () => input.select();
  const copy = htmlNode('button', { type: 'button', 'aria-label': `Copy: ${label}` }, 'Copy');
  copy.onclick = async () => {
    status.textContent = (await clipboard.setText(text)) ? 'Copied.' : '';
  };
  return htmlNode('div', { class: 'pg-field' }, htmlNode('label', {}, label, input), copy);
}

/** Offers the program as a link, and as an iframe. `hash` holds it, unless it is the original. */
export function showShareDialog({ urls, title }: PageData, hash: string): void {
  const address = (url: string): string => new URL(url, location.href).href + hash;
  const name = title.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const iframe = `<iframe src="${address(urls.embed)}" title="${name}" width="100%" height="600" style="border: 0" allow="clipboard-read; clipboard-write"></iframe>`;
  const status = htmlNode('span', { role: 'status' });
  showDialog(
    'Share this program',
    status,
    htmlNode(
      'p',
      {},
      hash
        ? 'The code is inside the address. Nothing is uploaded.'
        : 'The code is unchanged, so these lead to the original.',
    ),
    field('Link', address(urls.page), status),
    field('For your own page or slides', iframe, status),
  );
}
