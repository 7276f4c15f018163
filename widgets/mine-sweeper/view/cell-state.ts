import type { UiText } from 'slotkit';
import type { Place } from '../engine/grid.js';
import type { GameTr } from './strings.js';

export type CellState =
  'closed' | 'empty' | 'number' | 'exploded' | 'mine' | 'flag' | 'question' | 'wrong-flag';

/** A look of a program's own. A cell that shows one takes input as a closed cell does. */
export interface CellFace {
  /** What a screen reader says, before the row and the column. */
  readonly name: UiText;
  /** A character or two to show. */
  readonly text?: UiText;
  /** The cell's colour, as CSS names it. The text is black or white, whichever reads better. */
  readonly color?: string;
}

/** Faces by the key that a model's `shownAt()` gives. */
export type CellFaces = Readonly<Record<string, CellFace>>;

/**
 * A shape drawn over a cell. `safe` and `wrong-flag` are rings and `guess` is a dashed one. `proof`
 * is an outline, `subject` a heavy one, and `mine` a dotted one.
 */
export type CellMark = 'safe' | 'wrong-flag' | 'guess' | 'proof' | 'subject' | 'mine';

const STATES: Partial<Record<string, CellState>> = {
  '.': 'closed',
  '0': 'empty',
  F: 'flag',
  '?': 'question',
  X: 'exploded',
  '*': 'mine',
  '!': 'wrong-flag',
};

/** The state that a character of a position stands for. */
export const stateOf = (shown: string): CellState => STATES[shown] ?? 'number';

/** A cell in words. People count rows and columns from 1. */
export function describeCell(
  tr: GameTr,
  { row, col }: Place,
  shown: string,
  state = tr(stateOf(shown), { n: shown }),
): string {
  return tr('cell', { state, row: row + 1, col: col + 1 });
}

/** A chance in whole per cent. Only a certainty reads as 0 or 100. */
export function percentOf(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return '<1';
  return percent === 100 && chance < 1 ? '>99' : String(percent);
}
