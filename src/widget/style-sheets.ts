import hostStyles from './host.css?inline';
import { afterPaint } from './paint-queue.js';
import { cssNameOf } from './tags.js';
import type { Widget } from './widget.js';

interface Look {
  /** One CSS class for the widget's class and for each base, as Qt's style sheets match them. */
  readonly classes: string;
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
    const inherited = 'styles' in base ? lookOf(base) : undefined;
    look = {
      classes: `${inherited?.classes ?? ''} ${cssNameOf(type)}`.trim(),
      styles: [...new Set([...(inherited?.styles ?? []), type.styles].flat())],
    };
    looks.set(type, look);
  }
  return look;
}

export function adoptSheet(root: Document | ShadowRoot, css: string): void {
  const document = root.ownerDocument ?? root;
  const known = sheets.get(document) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(document, known.set(css, sheet));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

/** What each root is known to have. It is forgotten after a paint, since a page may drop sheets. */
const adopted = new Map<Node, Set<Look | string>>();

function adoptedBy(root: Node): Set<Look | string> {
  if (adopted.size === 0) afterPaint(() => adopted.clear());
  let known = adopted.get(root);
  if (!known) adopted.set(root, (known = new Set()));
  return known;
}

/**
 * Adopts a widget's style sheets, once for each root. A widget with a shadow root keeps them inside
 * it, and leaves no mark on the page.
 */
export function applyStyles(widget: Widget): void {
  const look = lookOf(widget.constructor as typeof Widget);
  const { shadowRoot } = widget;
  if (!shadowRoot) {
    if (widget.className) widget.classList.add(...look.classes.split(' '));
    else widget.className = look.classes;
  }
  const root = shadowRoot ?? (widget.getRootNode() as Document | ShadowRoot);
  const known = adoptedBy(root);
  if (known.has(look) && !shadowRoot) return;
  known.add(look);
  for (const css of shadowRoot ? [hostStyles, ...look.styles] : look.styles) {
    if (known.has(css)) continue;
    known.add(css);
    adoptSheet(root, css);
  }
}
