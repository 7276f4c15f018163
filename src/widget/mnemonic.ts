// Qt's mnemonics: in `&Save` the S is underlined and Alt+S activates the widget. `&&` is an `&`,
// and so is one before a space, as in `Salt & pepper`.
import type { KeySequence } from '../core/actions/key-sequence.js';
import { windowOf } from '../core/window-of.js';
import { htmlNode } from './dom.js';
import { WidgetKeyEvent, type EventFilter } from './events.js';
import type { Widget } from './widget.js';

export interface Mnemonic {
  /** The text as the user reads it. */
  readonly text: string;
  /** The marked character in upper case, or `''`. */
  readonly key: string;
  /** Where that character is in `text`, or -1. */
  readonly index: number;
}

/** Makes a text, such as a file's name, show as it is in a caption that reads mnemonics. */
export function escapeMnemonic(text: string): string {
  return text.replaceAll('&', '&&');
}

export function parseMnemonic(marked: string): Mnemonic {
  let [text, key, index] = ['', '', -1];
  for (const [, mark, character] of marked.matchAll(/(&(?!\s))?(.)/gsu)) {
    if (mark && !key && character !== '&') [key, index] = [character, text.length];
    text += character;
  }
  return { text, key: key.toUpperCase(), index };
}

/** The text with its mnemonic underlined, as one node. */
export function mnemonicNode(marked: string): HTMLElement | Text {
  const { text, index } = parseMnemonic(marked);
  if (index < 0) return new Text(text);
  const [letter, ...rest] = text.slice(index);
  return htmlNode('span', {}, text.slice(0, index), htmlNode('u', {}, letter), rest.join(''));
}

/** Whether the pressed key is the mnemonic of `marked`, whatever modifiers are held. */
export function matchesMnemonic(marked: string, event: WidgetKeyEvent): boolean {
  return [event.key.toUpperCase(), event.keyName].includes(parseMnemonic(marked).key);
}

/** A text with a mnemonic, or a shortcut that stands in for one, and what its key does. */
export type MnemonicBinding = readonly [keys: string | KeySequence, activate: () => void];

function isPressed([keys]: MnemonicBinding, event: WidgetKeyEvent): boolean {
  if (typeof keys !== 'string') return keys.matches(event);
  const { altKey, ctrlKey, metaKey } = event.native;
  return altKey && !ctrlKey && !metaKey && matchesMnemonic(keys, event);
}

const bindings = new WeakMap<Widget, readonly MnemonicBinding[]>();

function findBinding(widget: Widget, event: WidgetKeyEvent): MnemonicBinding | undefined {
  if (!widget.isVisible || !widget.isEnabled) return undefined;
  let found = bindings.get(widget)?.find((binding) => isPressed(binding, event));
  for (const child of widget.childWidgets) if (!child.isWindow) found ??= findBinding(child, event);
  return found;
}

const windowFilter: EventFilter = {
  isDestroyed: false,
  ignoresResize: true,
  eventFilter(window, event) {
    if (!(event instanceof WidgetKeyEvent && event.type === 'shortcut')) return false;
    const binding = findBinding(window, event);
    if (binding && !event.native.repeat) binding[1]();
    return Boolean(binding);
  },
};

/**
 * Replaces a widget's mnemonics. They work while it is visible and enabled and the focus is in its
 * window. Call it from `paintEvent()`, so that they follow the widget to another window.
 */
export function bindMnemonics(widget: Widget, ...list: MnemonicBinding[]): void {
  bindings.set(widget, list);
  if (list.length > 0) windowOf(widget).installEventFilter(windowFilter);
}
