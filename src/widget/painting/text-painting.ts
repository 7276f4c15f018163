import { checkKeyword } from '../../core/check-keyword.js';
import type { WidgetFont } from '../font.js';

type Edge = 'start' | 'center' | 'end';

/** The same as a layout's `Alignment`. What is left out is `start`. */
export interface TextAlignment {
  readonly horizontal?: Edge;
  readonly vertical?: Edge;
}

/** A font for a canvas, completed from the widget's own. */
export function cssFont(
  { family, pointSize, bold, italic }: WidgetFont,
  own: CSSStyleDeclaration,
): string {
  return [
    italic === undefined ? own.fontStyle : italic ? 'italic' : '',
    bold === undefined ? own.fontWeight : bold ? 'bold' : '',
    pointSize ? `${pointSize}pt` : own.fontSize,
    family ? `${CSS.escape(family)}, ${own.fontFamily}` : own.fontFamily,
  ].join(' ');
}

export function paintText(
  context: CanvasRenderingContext2D,
  [x, y]: number[],
  text: string,
  { underline, strikeOut }: WidgetFont,
): void {
  context.textAlign = 'left';
  context.fillText(text, x, y);
  if (!underline && !strikeOut) return;
  const { width, fontBoundingBoxAscent: ascent } = context.measureText(text);
  const thickness = Math.max(1, Math.round(ascent / 14));
  if (underline) context.fillRect(x, y + thickness, width, thickness);
  if (strikeOut) context.fillRect(x, y - Math.round(ascent / 3), width, thickness);
}

/** How much of the spare room comes before the text. */
function shareBefore(edge: Edge = 'start'): number {
  const edges = ['start', 'center', 'end'] as const;
  return edges.indexOf(checkKeyword(edge, 'alignment', edges)) / 2;
}

/** As in Qt, the rectangle clips the text. */
export function paintTextIn(
  context: CanvasRenderingContext2D,
  [x, y, width, height]: number[],
  alignment: TextAlignment,
  text: string,
  font: WidgetFont,
  isRightToLeft: boolean,
): void {
  if (typeof alignment !== 'object') {
    throw new TypeError(
      `"${String(alignment)}" is no alignment. Write it like { horizontal: 'end' }.`,
    );
  }
  const lines = text.split('\n');
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
    context.measureText('');
  const across = Math.abs(Number(isRightToLeft) - shareBefore(alignment.horizontal));
  const top = y + (height - lines.length * (ascent + descent)) * shareBefore(alignment.vertical);
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  for (const [i, line] of lines.entries()) {
    const left = x + (width - context.measureText(line).width) * across;
    paintText(context, [left, top + ascent + i * (ascent + descent)], line, font);
  }
}
