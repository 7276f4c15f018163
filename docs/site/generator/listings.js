// A link alone above a code block names the file that the block quotes. On the site the two become
// a figure, and a TypeScript figure stands beside the C++ one that follows it.
import { listing } from './code.js';
import { escape } from './html.js';

const LANGUAGES = { ts: 'TypeScript', cpp: 'Qt C++' };
/** A listing's tokens: paragraph_open, inline, paragraph_close and fence. */
const LENGTH = 4;

function listingAt(tokens, index) {
  const [opening, inline, , fence] = tokens.slice(index, index + LENGTH);
  if (opening?.type !== 'paragraph_open' || fence?.type !== 'fence') return null;
  const link = /^\[([\w./-]+)\]\(([^)]+)\)$/.exec(inline.content);
  return link && { name: link[1], target: link[2], language: fence.info, code: fence.content };
}

function figure({ name, target, language, code }, runAddressOf) {
  const address = runAddressOf(target);
  const run = address ? `<a data-routed class="run" href="${address}">Run</a>` : '';
  const caption = `<a href="${escape(target)}">${name}</a><span>${LANGUAGES[language] ?? ''}</span>`;
  return listing(name, caption + run, code, language);
}

/** Replaces each listing's tokens with one of HTML. */
export function groupListings(tokens, runAddressOf) {
  for (let i = 0; i < tokens.length; i++) {
    const first = listingAt(tokens, i);
    if (!first) continue;
    const next = listingAt(tokens, i + LENGTH);
    const group = first.language === 'ts' && next?.language === 'cpp' ? [first, next] : [first];
    const figures = group.map((quoted) => figure(quoted, runAddressOf)).join('');
    const content = group.length > 1 ? `<div class="pair">${figures}</div>` : figures;
    tokens.splice(i, LENGTH * group.length, { type: 'html_block', content });
  }
}
