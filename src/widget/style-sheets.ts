import hostStyles from './host.css?inline';
import { PAINT } from './paint-queue.js';
import { cssNameOf } from './tags.js';
import type { Widget } from './widget.js';

interface Look {
  /** One CSS class for the widget's class and for each base, as Qt's style sheets match them. */
  readonly classes: string[];
  /** The `styles` of those classes, base first. */
  readonly styles: string[];
}

const looks = new WeakMap<object, Look>();
/** A sheet can be adopted only in the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function lookOf(type: typeof Widget): Look {
  let look = looks.get(type);
  if (!look) {
    const base = Reflect.getPrototypeOf(type) as typeof Widget;
    const inherited = PAINT in base.prototype ? lookOf(base) : undefined;
    look = {
      classes: [...(inherited?.classes ?? []), cssNameOf(type)],
      styles: [...new Set([...(inherited?.styles ?? []), type.styles].flat())],
    };
    looks.set(type, look);
  }
  return look;
}

function sheetOf(css: string, document: Document): CSSStyleSheet {
  const known = sheets.get(document) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(document, known.set(css, sheet));
  }
  return sheet;
}

/**
 * Adopts a widget's style sheets, once for each root. A widget with a shadow root keeps them inside
 * it, and leaves no mark on the page.
 */
export function applyStyles(widget: Widget): void {
  const { classes, styles } = lookOf(widget.constructor as typeof Widget);
  if (!widget.shadowRoot) {
    if (widget.className) widget.classList.add(...classes);
    else widget.className = classes.join(' ');
    // A like widget just before this one has done the rest, which counts in a row of cells.
    if (widget.previousSibling?.constructor === widget.constructor) return;
  }
  const root = widget.shadowRoot ?? (widget.getRootNode() as Document | ShadowRoot);
  for (const css of widget.shadowRoot ? [hostStyles, ...styles] : styles) {
    const sheet = sheetOf(css, widget.ownerDocument);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }
}
