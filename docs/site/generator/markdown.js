// Renders the repository's Markdown as a code host would, with links that lead into the site.
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { codeBlock } from './code.js';
import { escape } from './html.js';
import { groupListings } from './listings.js';

const EXTERNAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;

const parser = new MarkdownIt({ html: true });
const { rules } = parser.renderer;

rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
rules.table_close = () => '</table></div>\n';
rules.fence = (tokens, index, _options, { page }) => {
  const { content, info } = tokens[index];
  const [language] = info.trim().split(/\s/);
  if (language !== 'mermaid') return codeBlock(content, language);
  // The source stays on show until client/diagrams.ts has drawn it.
  return `<figure class="diagram" tabindex="0" data-library="${page.link('mermaid.js')}"><pre>${escape(content)}</pre></figure>\n`;
};

const plainText = (inline) =>
  inline.children
    .filter(({ type }) => type === 'text' || type === 'code_inline')
    .map(({ content }) => content)
    .join('');

/** Gives the headings the anchors that GitHub gives them, and lists them. */
function anchorHeadings(tokens) {
  const slugger = new GithubSlugger();
  return tokens.flatMap((token, i) => {
    if (token.type !== 'heading_open') return [];
    const title = plainText(tokens[i + 1]);
    const id = slugger.slug(title);
    token.attrSet('id', id);
    return [{ title, id, tag: token.tag }];
  });
}

/** Code is escaped by now, so only real tags match, whether Markdown made them or the author. */
function rewriteAddresses(html, addressOf) {
  const rewrite = (tag) =>
    tag.replace(/ (href|src|srcset)="([^"#?]+)/g, (whole, name, target) =>
      EXTERNAL.test(target) ? whole : ` ${name}="${addressOf(decodeURI(target))}`,
    );
  return html.replace(/<(a|img|source|video) (?!data-routed)[^>]*>/g, rewrite);
}

export const titleOf = (markdown) => anchorHeadings(parser.parse(markdown, {}))[0]?.title ?? '';

/**
 * @param {import('./page.js').Page} page
 * @param {string} markdown
 * @param {(target: string) => string} routeOfLink The route that a relative link stands for.
 * @param {(target: string) => string | undefined} [runRouteOfLink] Where a quoted file runs.
 */
export function renderMarkdown(page, markdown, routeOfLink, runRouteOfLink = () => undefined) {
  const tokens = parser.parse(markdown, {});
  const headings = anchorHeadings(tokens);
  groupListings(tokens, (target) => {
    const route = runRouteOfLink(target);
    return route && page.link(route);
  });
  const html = parser.renderer
    .render(tokens, parser.options, { page })
    // A table's empty corner heads nothing.
    .replaceAll(/<th( [^>]*)?><\/th>/g, '<td></td>');
  return {
    html: rewriteAddresses(html, (target) => page.link(routeOfLink(target))),
    title: headings[0]?.title ?? 'Slotkit',
    sections: headings.filter(({ tag }) => tag === 'h2'),
  };
}
