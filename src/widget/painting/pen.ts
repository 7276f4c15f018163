import { checkKeyword } from '../../core/check-keyword.js';

/** The lengths of the dashes and the gaps, in widths of the pen. */
const DASHES = {
  SolidLine: [],
  DashLine: [4, 2],
  DotLine: [1, 2],
  DashDotLine: [4, 2, 1, 2],
  DashDotDotLine: [4, 2, 1, 2, 1, 2],
  NoPen: [],
};
const CAPS = { SquareCap: 'square', FlatCap: 'butt', RoundCap: 'round' } as const;
const JOINS = { BevelJoin: 'bevel', MiterJoin: 'miter', RoundJoin: 'round' } as const;

/** Qt's `QPen`, as plain data. What is left out is as in Qt: solid, 1 wide, square and bevelled. */
export interface Pen {
  /** Any CSS colour. By default it is that of the widget's text, or black on a pixmap. */
  readonly color?: string;
  /** It scales with the drawing, except for 0, which is one pixel at any scale. */
  readonly width?: number;
  readonly style?: keyof typeof DASHES;
  readonly capStyle?: keyof typeof CAPS;
  readonly joinStyle?: keyof typeof JOINS;
}

/** A whole pen, from a part of one, a colour or `NoPen`. */
export function completePen(pen: string | Pen, defaultColor: string): Required<Pen> {
  if (typeof pen === 'string') {
    return completePen(pen === 'NoPen' ? { style: pen } : { color: pen }, defaultColor);
  }
  const { color = defaultColor, width = 1 } = pen;
  const { style = 'SolidLine', capStyle = 'SquareCap', joinStyle = 'BevelJoin' } = pen;
  checkKeyword(style, 'pen style', Object.keys(DASHES));
  checkKeyword(capStyle, 'cap style', Object.keys(CAPS));
  checkKeyword(joinStyle, 'join style', Object.keys(JOINS));
  return { color, width, style, capStyle, joinStyle };
}

export function applyPen(
  context: CanvasRenderingContext2D,
  pen: Required<Pen>,
  width: number,
): void {
  context.lineWidth = width;
  context.lineCap = CAPS[pen.capStyle];
  context.lineJoin = JOINS[pen.joinStyle];
  context.setLineDash(DASHES[pen.style].map((length) => length * width));
}
