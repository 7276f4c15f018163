import type { WidgetKeyEvent } from '../../widget/events.js';

/** Letters typed within this many milliseconds of each other are searched for as one word. */
const SEARCH_PAUSE = 500;

/** Gathers the letters that are typed into a view, to search for. */
export class TypedWord {
  #text = '';
  #time = -Infinity;

  goesOnAt(time: number): boolean {
    return time - this.#time <= SEARCH_PAUSE;
  }

  /** Returns the word so far. One letter again and again stays one letter. */
  add({ key, timeStamp }: KeyboardEvent): string {
    this.#text = this.goesOnAt(timeStamp) && this.#text !== key ? this.#text + key : key;
    this.#time = timeStamp;
    return this.#text;
  }
}

/** Whether the key types a character, as against being a command. */
export function typesText({ key, keyName, native }: WidgetKeyEvent): boolean {
  if (!/^.$/u.test(key) || native.metaKey) return false;
  if (!native.altKey) return !native.ctrlKey;
  // Windows sends AltGr as Ctrl+Alt, and a Mac types with Option. Neither gives a plain letter.
  const mayType = native.ctrlKey || navigator.userAgent.includes('Mac');
  return mayType && !/^([A-Z\d]|Space)$/.test(native.ctrlKey ? keyName : key.toUpperCase());
}

/** Call it for a key press. Unlike `navigator.clipboard`, it works on any page and in any frame. */
export function copyText(page: Document, text: string): void {
  const supply = (native: ClipboardEvent): void => {
    native.clipboardData?.setData('text/plain', text);
    native.preventDefault();
  };
  page.addEventListener('copy', supply, true);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  page.execCommand('copy');
  page.removeEventListener('copy', supply, true);
}
