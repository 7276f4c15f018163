import { textOfFile } from './decode-file.js';
import { checkLimit } from './limits.js';
import { attributeOf, childOf, parse, wordIn } from './xml.js';

/** Returns the `<ui>` element and its top `<widget>`, or throws with the cause. */
export function readFile(input: string | Uint8Array): { ui: Element; top: Element } {
  // Editors leave blank lines before the declaration, where XML allows none.
  const text = textOfFile(input).replace(/^(\s*)<\?xml[^>]*>/, '$1');
  const start = text.trimStart();
  if (!start) throw new Error('The file is empty.');
  if (/^<(!doctype html|html)/i.test(start)) {
    throw new Error('The file is a web page, not a Qt Designer form.');
  }
  if (!start.startsWith('<')) {
    throw new Error(`The file is not XML: it begins with "${start.slice(0, 20)}".`);
  }
  if (text.includes('<!ENTITY')) throw new Error('The file declares XML entities.');

  const xml = parse(text, 'text/xml');
  const count = (tag: string): number => xml.getElementsByTagName(tag).length;
  const error = xml.querySelector('parsererror');
  if (error) {
    throw new Error(`The file is broken XML: ${wordIn(error.querySelector('div') ?? error)}`);
  }
  const ui = xml.documentElement;
  if (ui.tagName.toLowerCase() !== 'ui') {
    throw new Error(`The file is not a Qt Designer form: its root is <${ui.tagName}>, not <ui>.`);
  }
  const version = parseInt(attributeOf(ui, 'version'));
  if (version < 4) {
    throw new Error(`The form is from Qt ${version}. Convert it with Qt 4's "uic3 -convert".`);
  }
  const top = childOf(ui, 'widget');
  if (!top) throw new Error('The form has no <widget>.');
  for (const tag of ['widget', 'action', 'item', 'connection'] as const) {
    checkLimit(`${tag}s`, count(tag));
  }
  return { ui, top };
}
