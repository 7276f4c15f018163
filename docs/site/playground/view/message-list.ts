import { BaseObject, htmlNode, Signal } from 'slotkit';
import type { Message } from '../frame/protocol.js';
import type { Place } from '../program.js';
import { headlineOf } from './text.js';

const MOST_LINES = 200;

/** The console, or the list of type errors. Each line leads to its place in the code. */
export class MessageList extends BaseObject {
  static override className = 'MessageList';

  readonly placeChosen = new Signal<Place>(this);
  readonly #list: HTMLElement;
  #last = { key: '', times: 0 };

  constructor(list: HTMLElement) {
    super();
    this.#list = list;
  }

  clear(): void {
    this.#list.replaceChildren();
    this.#last = { key: '', times: 0 };
  }

  /** A repeat of the last line only raises its count. `detail`, or a long error, is folded. */
  add({ level, text, place }: Message, detail?: string): void {
    const list = this.#list;
    const key = JSON.stringify([level, text, place]);
    if (key === this.#last.key) {
      list.lastElementChild?.setAttribute('data-times', String(++this.#last.times));
      return;
    }
    this.#last = { key, times: 1 };
    const headline = level === 'error' ? headlineOf(text) : text;
    const more = detail ?? (headline === text ? '' : text);
    const content = more
      ? htmlNode('details', {}, htmlNode('summary', {}, headline), more)
      : htmlNode('span', {}, text);
    const line = list.appendChild(htmlNode('div', { class: `pg-message pg-${level}` }, content));
    if (place) line.append(placeButton(place, () => this.placeChosen.emit(place)));
    if (list.childElementCount > MOST_LINES) list.firstElementChild?.remove();
    if (list.role === 'log') list.scrollTop = list.scrollHeight;
  }
}

export function placeButton({ file, line }: Place, go: () => void): HTMLElement {
  const button = htmlNode('button', { type: 'button', class: 'pg-place' }, `${file}:${line}`);
  button.onclick = go;
  return button;
}
