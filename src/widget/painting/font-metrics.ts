import { checkKeyword } from '../../core/check-keyword.js';
import { htmlNode } from '../dom.js';
import type { WidgetFont } from '../font.js';
import type { Rect } from './shapes.js';
import { cssFont } from './text-painting.js';

export type TextElideMode = 'ElideLeft' | 'ElideRight' | 'ElideMiddle';

let ruler: CanvasRenderingContext2D | undefined;

/** Qt's `QFontMetrics`: the size of text as a `Painter` draws it, in whole pixels. */
export class FontMetrics {
  readonly #font: string;

  /** What `font` leaves out comes from `widget`, or from the page while that is not in it. */
  constructor(font: WidgetFont, widget?: HTMLElement) {
    if (typeof font !== 'object') throw new TypeError('Write new FontMetrics(this.font, this).');
    this.#font = cssFont(font, getComputedStyle(widget?.isConnected ? widget : document.body));
  }

  /** From the baseline up to the top of a line. */
  get ascent(): number {
    return Math.round(this.#measure('').fontBoundingBoxAscent);
  }

  get descent(): number {
    return Math.round(this.#measure('').fontBoundingBoxDescent);
  }

  get height(): number {
    return this.ascent + this.descent;
  }

  /** From one baseline to the next. */
  get lineSpacing(): number {
    return this.height;
  }

  /** How far along the next text would start. */
  horizontalAdvance(text: string): number {
    return Math.round(this.#measure(text).width);
  }

  /** What one line covers when it is drawn at (0, 0). As in Qt, it is as tall as the font. */
  boundingRect(text: string): Rect {
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.#measure(text);
    const x = 0 - Math.ceil(left);
    return { x, y: -this.ascent, width: Math.ceil(right) - x, height: this.height };
  }

  /** The text, with `…` in place of what does not fit into `width`. */
  elidedText(text: string, mode: TextElideMode, width: number): string {
    checkKeyword(mode, 'elide mode', ['ElideLeft', 'ElideRight', 'ElideMiddle']);
    if (this.horizontalAdvance(text) <= width) return text;
    const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
    const keeping = (count: number): string => {
      const head = { ElideLeft: 0, ElideMiddle: Math.ceil(count / 2), ElideRight: count }[mode];
      const tail = letters.slice(letters.length - count + head);
      return [...letters.slice(0, head), '…', ...tail].join('');
    };
    let [fits, tooMany] = [-1, letters.length];
    while (tooMany - fits > 1) {
      const count = Math.floor((fits + tooMany) / 2);
      if (this.horizontalAdvance(keeping(count)) <= width) fits = count;
      else tooMany = count;
    }
    return fits < 0 ? '' : keeping(fits);
  }

  #measure(text: string): TextMetrics {
    ruler ??= htmlNode('canvas').getContext('2d') as CanvasRenderingContext2D;
    ruler.font = this.#font;
    return ruler.measureText(text);
  }
}
