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
    .filter(({ type }) => ['text', 'code_inline', 'softbreak'].includes(type))
    .map(({ type, content }) => (type === 'softbreak' ? ' ' : content))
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

/** The anchor of a table's row that begins with a Qt class, from the Markdown of its first cell. */
export function anchorOfQtRow(sectionId, cell) {
  const name = /`(Q\w+)/.exec(cell)?.[1];
  return name && `${sectionId}-${name.toLowerCase()}`;
}

/** Lets the search lead to a row of a table of Qt's names. */
function anchorQtRows(tokens) {
  const taken = new Set();
  let [sectionId, isQtTable] = ['', false];
  for (const [i, token] of tokens.entries()) {
    if (token.type === 'heading_open' && token.tag <= 'h3') sectionId = token.attrGet('id');
    if (token.type !== 'tr_open') continue;
    const [opening, { content }] = tokens.slice(i + 1, i + 3);
    if (opening.type === 'th_open') isQtTable = content === 'Qt';
    const id = isQtTable && anchorOfQtRow(sectionId, content);
    if (id && !taken.has(id)) token.attrSet('id', id);
    taken.add(id);
  }
}

/** Gives each cell its column's heading, which a phone shows once it has stacked a row's cells. */
function labelCells(tokens) {
  let [labels, column] = [[], 0];
  for (const [i, token] of tokens.entries()) {
    if (token.type === 'table_open') labels = [];
    if (token.type === 'tr_open') column = 0;
    if (token.type === 'th_open') labels.push(plainText(tokens[i + 1]));
    if (token.type === 'td_open' && labels.length > 2)
      token.attrSet('data-label', labels[column++]);
  }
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
 * A document cut at its headings, down to the level `deepest`. Each section has its plain `text`,
 * its `code`, and the `rows` of its tables as Markdown.
 */
export function outlineOf(markdown, deepest) {
  const tokens = parser.parse(markdown, {});
  anchorHeadings(tokens);
  const sections = [];
  for (const [i, token] of tokens.entries()) {
    const [section, opener] = [sections.at(-1), tokens[i - 1]];
    const level = opener?.type === 'heading_open' ? Number(opener.tag[1]) : Infinity;
    if (level <= deepest) {
      const [id, title] = [opener.attrGet('id'), plainText(token)];
      sections.push({ id, title, level, text: '', code: '', rows: [] });
    } else if (!section) continue;
    else if (token.type === 'fence') section.code += token.content;
    else if (token.type === 'tr_open') section.rows.push([]);
    else if (token.type === 'inline') {
      const isCell = /^t[hd]$/.test(opener.tag);
      if (isCell) section.rows.at(-1).push(token.content);
      section.text = `${section.text}${isCell ? ' · ' : ' '}${plainText(token)}`.replace(
        /^[ ·]+/,
        '',
      );
    }
  }
  return sections;
}

/**
 * @param {import('./page.js').Page} page
 * @param {string} markdown
 * @param {(target: string) => string} routeOfLink The route that a relative link stands for.
 * @param {(target: string) => string | undefined} [runRouteOfLink] Where a quoted file runs.
 */
export function renderMarkdown(page, markdown, routeOfLink, runRouteOfLink = () => undefined) {
  const tokens = parser.parse(markdown, {});
  const headings = anchorHeadings(tokens);
  anchorQtRows(tokens);
  labelCells(tokens);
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
