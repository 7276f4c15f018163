import { checkKeyword } from '../../core/check-keyword.js';

/** The lengths of the dashes and the gaps, in widths of the pen. */
const DASHES = { SolidLine: [], DashLine: [4, 2], DotLine: [1, 2], DashDotLine: [4, 2, 1, 2] };
const CAPS = { SquareCap: 'square', FlatCap: 'butt', RoundCap: 'round' } as const;
const JOINS = { BevelJoin: 'bevel', MiterJoin: 'miter', RoundJoin: 'round' } as const;

/** Qt's `QPen`, as plain data. What is left out is as in Qt: solid, 1 wide, square and bevelled. */
export interface Pen {
  /** Any CSS colour. By default it is that of the widget's text. */
  readonly color?: string;
  /** It scales with the drawing, except for 0, which is one pixel at any scale. */
  readonly width?: number;
  readonly style?: keyof typeof DASHES;
  readonly capStyle?: keyof typeof CAPS;
  readonly joinStyle?: keyof typeof JOINS;
}

export function completePen({
  color = 'currentColor',
  width = 1,
  style = 'SolidLine',
  capStyle = 'SquareCap',
  joinStyle = 'BevelJoin',
}: Pen): Required<Pen> {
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
  context.strokeStyle = pen.color;
  context.lineWidth = width;
  context.lineCap = CAPS[pen.capStyle];
  context.lineJoin = JOINS[pen.joinStyle];
  context.setLineDash(DASHES[pen.style].map((length) => length * width));
}
