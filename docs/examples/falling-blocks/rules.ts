import type { Point } from 'slotkit';

export const COLUMNS = 10;
export const ROWS = 18;

/** The squares of a piece, and the point that it turns around. */
export interface Piece {
  readonly color: string;
  readonly centre: Point;
  readonly squares: readonly Point[];
}

/** The squares that have landed: rows of colours, with `null` for a gap. */
export type Heap = readonly (readonly (string | null)[])[];

/** Reads a drawing of a piece, which starts at the top of the well. */
function piece(color: string, centre: Point, ...rows: string[]): Piece {
  const squares = rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) => (mark === '#' ? { x, y } : [])),
  );
  const left = Math.floor((COLUMNS - rows[0].length) / 2);
  return moved({ color, centre, squares }, left, 0);
}

export const PIECES = [
  piece('#e0574f', { x: 1.5, y: 0.5 }, '####'),
  piece('#8f6bd6', { x: 0.5, y: 0.5 }, '##', '##'),
  piece('#3fa66b', { x: 1, y: 1 }, '.#.', '###'),
  piece('#e39b2d', { x: 1, y: 1 }, '#..', '###'),
  piece('#d667a8', { x: 1, y: 1 }, '..#', '###'),
  piece('#3d8bd9', { x: 1, y: 1 }, '.##', '##.'),
  piece('#2fb0b0', { x: 1, y: 1 }, '##.', '.##'),
];

export function moved(piece: Piece, dx: number, dy: number): Piece {
  const move = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
  const { color, centre, squares } = piece;
  return { color, centre: move(centre), squares: squares.map(move) };
}

/** A quarter turn, clockwise. */
export function turned({ color, centre, squares }: Piece): Piece {
  const turn = ({ x, y }: Point): Point => ({
    x: centre.x - (y - centre.y),
    y: centre.y + (x - centre.x),
  });
  return { color, centre, squares: squares.map(turn) };
}

export function emptyRows(count: number): Heap {
  return Array.from({ length: count }, () =>
    Array.from({ length: COLUMNS }, () => null),
  );
}

export function fits({ squares }: Piece, heap: Heap): boolean {
  return squares.every(
    ({ x, y }) => y >= 0 && y < ROWS && heap[y][x] === null,
  );
}

/** Where the piece would come to rest. */
export function dropped(piece: Piece, heap: Heap): Piece {
  const lower = moved(piece, 0, 1);
  return fits(lower, heap) ? dropped(lower, heap) : piece;
}

/** Adds the piece to the heap, and takes the full rows out. */
export function land(
  { color, squares }: Piece,
  heap: Heap,
): { heap: Heap; cleared: number } {
  const rows = heap.map((row) => [...row]);
  for (const { x, y } of squares) rows[y][x] = color;
  const left = rows.filter((row) => row.includes(null));
  const cleared = ROWS - left.length;
  return { heap: [...emptyRows(cleared), ...left], cleared };
}
