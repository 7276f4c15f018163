import type { Place } from '../engine/grid.js';
import type { GameTr } from './strings.js';

export type CellState =
  'closed' | 'empty' | 'number' | 'exploded' | 'mine' | 'flag' | 'question' | 'wrong-flag';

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
export function describeCell(tr: GameTr, { row, col }: Place, shown: string): string {
  return tr('cell', { state: tr(stateOf(shown), { n: shown }), row: row + 1, col: col + 1 });
}
