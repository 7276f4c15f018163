const SEQUENCE = /^((?:(?:ctrl|alt|shift)\+)*)(.|\w+)$/i;

/** Qt's name for each key that the browser calls otherwise. Either name may be used. */
const QT_NAMES: Partial<Record<string, string>> = {
  Escape: 'Esc',
  Enter: 'Return',
  Delete: 'Del',
  Insert: 'Ins',
  PageUp: 'PgUp',
  PageDown: 'PgDown',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ContextMenu: 'Menu',
  PrintScreen: 'Print',
};

const SHARED_NAMES = 'Space Tab Backspace Home End Pause CapsLock NumLock ScrollLock';

/** Qt's `QKeySequence::StandardKey`. */
const STANDARD_KEYS: Partial<Record<string, string>> = {
  New: 'Ctrl+N',
  Open: 'Ctrl+O',
  Save: 'Ctrl+S',
  SaveAs: 'Ctrl+Shift+S',
  Quit: 'Ctrl+Q',
  Undo: 'Ctrl+Z',
  Redo: 'Ctrl+Shift+Z',
  Cut: 'Ctrl+X',
  Copy: 'Ctrl+C',
  Paste: 'Ctrl+V',
  Find: 'Ctrl+F',
  SelectAll: 'Ctrl+A',
  HelpContents: 'F1',
};

const MAC_SIGNS: Partial<Record<string, string>> = { Alt: '⌥', Shift: '⇧', Ctrl: '⌘' };

const isMac = (): boolean => typeof navigator === 'object' && navigator.userAgent.includes('Mac');

const isSame = (a: string, b = ''): boolean => a.toLowerCase() === b.toLowerCase();

/** The browser's name for a key. An unknown one is kept, since a keyboard may have it after all. */
function browserName(name: string, sequence: string): string {
  if (/^(.|f\d\d?)$/i.test(name)) return name.toUpperCase();
  const names = [...Object.keys(QT_NAMES), ...SHARED_NAMES.split(' ')];
  const known = names.find((key) => isSame(name, key) || isSame(name, QT_NAMES[key]));
  if (known) return known;
  const choices = names.map((key) => QT_NAMES[key] ?? key).join(', ');
  console.warn(
    `The shortcut "${sequence}" has the unknown key "${name}". Use one character, F1 to F24, ${choices}.`,
  );
  return name;
}

/** Qt's `QKeySequence`, for one key with its modifiers. `Ctrl` is also Command on a Mac. */
export class KeySequence {
  /** The sequences that a text stands for, of which a standard key may have several. */
  static keyBindings(text: string): KeySequence[] {
    const texts = text === 'Redo' && !isMac() ? [text, 'Ctrl+Y'] : [text];
    return texts.map((one) => new KeySequence(one));
  }

  readonly #modifiers: string[];
  readonly #key: string;

  constructor(text: string) {
    const match = SEQUENCE.exec(STANDARD_KEYS[text] ?? text);
    if (!match) throw new TypeError(`"${text}" is no shortcut. Write it like F2, P or Ctrl+Z.`);
    const given = match[1].toLowerCase();
    this.#modifiers = ['Ctrl', 'Alt', 'Shift'].filter((name) => given.includes(name.toLowerCase()));
    this.#key = browserName(match[2], text);
  }

  /** The same on every system: `Ctrl+Shift+Z`, `Esc`. Keyboards say Enter where Qt says Return. */
  toString(): string {
    const name = this.#key === 'Enter' ? this.#key : QT_NAMES[this.#key];
    return [...this.#modifiers, name ?? this.#key].join('+');
  }

  /** As a menu shows it, which on a Mac is `⇧⌘Z`. */
  toNativeText(): string {
    if (!isMac()) return this.toString();
    const signs = Object.keys(MAC_SIGNS).filter((name) => this.#modifiers.includes(name));
    return signs.map((name) => MAC_SIGNS[name]).join('') + this.toString().replace(/\w+\+/g, '');
  }

  /** As `aria-keyshortcuts` takes it. */
  toAria(): string {
    return [...this.#modifiers, this.#key].join('+').replace('Ctrl', isMac() ? 'Meta' : 'Control');
  }

  matches({ keyName, native }: { keyName: string; native: KeyboardEvent }): boolean {
    const key = this.#key;
    const needsShift = this.#modifiers.includes('Shift');
    const isShiftedDigit = needsShift && native.code === `Digit${key}`;
    // Whether a digit or a sign needs Shift depends on the layout.
    const shiftMatters = /^\p{L}/u.test(key) || (needsShift && /\d/.test(key));
    return (
      (isSame(key, keyName) || isSame(key, native.key) || isShiftedDigit) &&
      (native.ctrlKey || native.metaKey) === this.#modifiers.includes('Ctrl') &&
      native.altKey === this.#modifiers.includes('Alt') &&
      (!shiftMatters || native.shiftKey === needsShift)
    );
  }
}
