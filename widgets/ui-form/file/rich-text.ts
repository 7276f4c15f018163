// Qt's rich text, read as words and their looks. The browser never parses its tags: a
// Content-Security-Policy objects even to that, if one has a `style`.
import type { TextRun } from '../rich-label.js';
import { parse } from './xml.js';

type Style = Record<string, string>;

export interface RichText {
  readonly runs: TextRun[];
  /** The text alone, with a line for each paragraph. */
  readonly words: string;
  /** Whether any run has a style. */
  readonly isStyled: boolean;
  /** The `align` that all its paragraphs have. */
  readonly align: string;
  /** Whether it has more than all that, such as a link, a picture or a table. */
  readonly hasMore: boolean;
}

const TAG_STYLES: [tags: RegExp, css: string][] = [
  [/^(b|strong|h[1-5])$/, 'font-weight:bold'],
  [/^(i|em)$/, 'font-style:italic'],
  [/^u$/, 'text-decoration:underline'],
  [/^s$/, 'text-decoration:line-through'],
  [/^sub$/, 'vertical-align:sub'],
  [/^sup$/, 'vertical-align:super'],
  [/^(code|tt)$/, 'font-family:monospace'],
  [/^small$/, 'font-size:0.8em'],
  [/^(big|h3)$/, 'font-size:1.2em'],
  [/^h2$/, 'font-size:1.5em'],
  [/^h1$/, 'font-size:2em'],
];
const PLAIN_TAG = /^(p|div|center|br|!doctype|html|qt|body|span|font)$/;
const BLOCK_TAG = /^(p|div|center|h\d|li|tr|pre|blockquote)$/;
const LOST_TAG = /^(a|head|hr|img|[uo]l|table)$/;
/** None of these can fetch anything. */
const KEPT_PROPERTY =
  /^((background-)?color|font-(family|size|style|weight)|text-decoration|vertical-align)$/;
/** What Designer writes on every paragraph. */
const IDLE_STYLE = /^-qt-par|^(margin-\w+|[\w-]+-indent):\s*(0|12)(px)?$/;
const [MOST_RUNS, MOST_OPEN_TAGS] = [1000, 100];
/** XML allows this character in no file. */
const BETWEEN = '\uffff';

/** Like `Qt::mightBeRichText`: the first tag is on the first line, and is one of HTML's. */
export function mightBeRichText(text: string): boolean {
  const tag = /^[^<\n]*<(!?\w+)[\s/>]/.exec(text.trimStart())?.[1].toLowerCase() ?? '';
  return [PLAIN_TAG, BLOCK_TAG, LOST_TAG, ...TAG_STYLES.map(([tags]) => tags)].some((tags) =>
    tags.test(tag),
  );
}

export function readRichText(html: string): RichText {
  const keepsSpaces = html.includes('pre-wrap');
  const open: { tag: string; style: Style }[] = [];
  const runs: [string, Style][] = [];
  const aligns = new Set<string>();
  let hasMore = false;
  let lineEnds = '';
  let isLineEmpty = true as boolean;

  const addText = (source: string): void => {
    const collapses = !keepsSpaces || (!source.trim() && source.includes('\n'));
    const text = collapses
      ? source.replace(/\s+/g, ' ').replace(/^ /, isLineEmpty ? '' : ' ')
      : source;
    if (!text) return;
    const last = runs.at(-1);
    if (last && lineEnds) last[0] = last[0].replace(/ $/, '') + lineEnds;
    runs.push([text, open.at(-1)?.style ?? {}]);
    [lineEnds, isLineEmpty] = ['', false];
  };

  const openTag = (tag: string, attributes: string): void => {
    const style = { ...open.at(-1)?.style };
    const declarations = TAG_STYLES.filter(([tags]) => tags.test(tag)).map(([, css]) => css);
    hasMore ||= declarations.length === 0 && !PLAIN_TAG.test(tag);
    let align = tag === 'center' ? tag : '';
    for (const [, name, value] of attributes.matchAll(/\b(\w+)\s*=\s*("[^"]*"|'[^']*'|\S+)/g)) {
      const text = /^["']/.test(value) ? value.slice(1, -1) : value;
      if (name === 'align') align = text.toLowerCase();
      else declarations.push(...(name === 'style' ? text : `${name}:${text}`).split(';'));
    }
    for (const declaration of declarations.map((one) => one.trim())) {
      const [name, value = ''] = declaration.split(/:\s*/);
      // The body's font is that of the machine that drew the form.
      if (tag === 'body' && name.startsWith('font-')) continue;
      // Qt reads eight hexadecimal digits with the alpha first, and CSS with it last.
      const isKept = KEPT_PROPERTY.test(name) && CSS.supports(name, value) && !/#\w{8}/.test(value);
      if (isKept) style[name] = value;
      else hasMore ||= declaration !== '' && !IDLE_STYLE.test(declaration);
      if (name === 'vertical-align' && /^su/.test(value)) style['font-size'] = '0.7em';
    }
    if (BLOCK_TAG.test(tag)) aligns.add(align);
    const isEmpty = /^(br|hr|img|!doctype)$/.test(tag) || attributes.endsWith('/');
    if (!isEmpty && open.length < MOST_OPEN_TAGS) open.push({ tag, style });
  };

  const closeTag = (tag: string): void => {
    if (/^t[dh]$/.test(tag)) addText(' ');
    const depth = open.findLastIndex((one) => one.tag === tag);
    if (depth >= 0) open.length = depth;
  };

  const body = html.replace(
    /<(head|style|script)\b(?! ?\/>)[^]*?(<\/\1>|$)|<head ?\/>|<!--[^]*?(-->|$)/gi,
    '',
  );
  for (const token of body.split(/(<\/?[a-z!][^<>]*>)/i)) {
    const [, slash, name = '', attributes] = /^<(\/?)([a-z!]\w*\b|!)(.*)>$/is.exec(token) ?? [];
    const tag = name.toLowerCase();
    if (tag === 'br' || (BLOCK_TAG.test(tag) && !isLineEmpty)) {
      [lineEnds, isLineEmpty] = [`${lineEnds}\n`, true];
    }
    if (!tag) addText(token);
    else if (slash) closeTag(tag);
    else openTag(tag, attributes);
  }

  const escaped = runs.map(([text]) => text.replaceAll('<', '&lt;')).join(BETWEEN);
  // What the browser parses here has entities, and no tag.
  const texts = parse(`<body>${escaped.trimEnd()}`, 'text/html').body.textContent.split(BETWEEN);
  const isTooLong = runs.length > MOST_RUNS;
  const hasStyles = runs.some(([, style]) => Object.keys(style).length);
  const [align = ''] = aligns.size === 1 ? aligns : [];
  return {
    runs: runs.map(([, style], i) => [texts[i], style]),
    words: texts.join(''),
    isStyled: hasStyles && !isTooLong,
    align,
    hasMore: (hasStyles && isTooLong) || aligns.size > 1 || align === 'justify' || hasMore,
  };
}
