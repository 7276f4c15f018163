import { parse } from './xml.js';

const KNOWN_TAG =
  /^[^<\n]*<(!doctype|html|qt|head|body|p|div|span|font|center|a|b|i|u|s|em|strong|big|small|sub|sup|code|tt|pre|h[1-6r]|br|img|[uo]l|li|table)[\s/>]/i;

/** Like `Qt::mightBeRichText`: the first tag is on the first line, and is one of HTML's. */
export const mightBeRichText = (text: string): boolean => KNOWN_TAG.test(text.trimStart());

/** The words of rich text, with a line for each paragraph. */
export function wordsOf(html: string): string {
  // The tags go first: a Content-Security-Policy objects even to the parsing of a `style`.
  const bare = html
    .replace(/<(head|style|script)\b(?! ?\/>)[^]*?(<\/\1>|$)|<!--[^]*?(-->|$)/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/(<br ?\/?> ?)?<\/(p|div|h\d|li|tr|pre)>|<br\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<[a-z/!][^<>]*>/gi, '');
  const text = bare.includes('&')
    ? parse(bare.replaceAll('<', '&lt;'), 'text/html').body.textContent
    : bare;
  return text
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .trim();
}
