import { htmlNode } from 'slotkit';
import type { Hit } from './finder.js';

const EXCERPT = { before: 40, length: 170 };

/** The text from just before its first match, with the matches marked. */
function excerpt({ text, terms }: Hit): (string | HTMLElement)[] {
  // Terms have only letters and digits, so they need no escaping.
  const pattern = new RegExp(`(${[...terms].sort((a, b) => b.length - a.length).join('|')})`, 'i');
  const from = text.search(pattern) - EXCERPT.before;
  const start = from > 0 ? text.lastIndexOf(' ', from) + 1 : 0;
  const end = start + EXCERPT.length;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`
    .split(pattern)
    .map((piece, i) => (i % 2 ? htmlNode('mark', {}, piece) : piece));
}

/** A link to a hit, as an option of the list. `top` is an address at the top of the site. */
export function hitView(hit: Hit, id: string, top: string): HTMLElement {
  const href = new URL(hit.route.replace(/(?<=\/)index\.html/, ''), top).href;
  return htmlNode(
    'a',
    { id, href, role: 'option', tabindex: '-1' },
    htmlNode('strong', {}, hit.title),
    htmlNode('small', {}, hit.page ? `${hit.kind} › ${hit.page}` : hit.kind),
    htmlNode('span', {}, ...excerpt(hit)),
  );
}
