const BOM = '\uFEFF';
const LINE_END = /\r\n|\r|\n/g;

/** What an editor does not show of a file, and must give back. */
export class TextFile {
  /** The text as the editor shows it. */
  readonly text: string;
  /** Whether its lines end in more ways than one. */
  readonly isMixed: boolean;
  readonly #content: string;
  readonly #start: string;
  readonly #lineEnd: string;

  constructor(content = '') {
    const lineEnds = content.match(LINE_END) ?? [];
    this.#content = content;
    this.#start = content.startsWith(BOM) ? BOM : '';
    this.#lineEnd = lineEnds[0] ?? '\n';
    this.isMixed = new Set(lineEnds).size > 1;
    this.text = content.slice(this.#start.length).replace(LINE_END, '\n');
  }

  /** The content to save for a text, in this file's manner. */
  contentFor(text: string): string {
    if (text === this.text) return this.#content;
    return this.#start + text.replaceAll('\n', this.#lineEnd);
  }
}
