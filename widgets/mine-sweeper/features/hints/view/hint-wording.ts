import { placeOf, type Grid } from '../../../engine/grid.js';
import type { SafeHint } from '../../../engine/solver/hint.js';
import type { Verdict } from '../../../engine/solver/verdict.js';
import { percentOf } from '../../../view/cell-state.js';
import type { Advice } from '../../model.js';
import type { FeatureTr } from '../../view/strings.js';

const REASONS = {
  single: 'reasonSingle',
  pair: 'reasonPair',
  group: 'reasonGroup',
  total: 'reasonTotal',
} as const;

/** The numbers that the sentence speaks of. The others of the proof are earlier steps. */
export function subjectsOf({ reason, numbers }: SafeHint): number[] {
  return numbers.slice(0, reason.kind === 'group' ? reason.count : Number(reason.kind !== 'total'));
}

export function wordHint(tr: FeatureTr, hint: Advice, grid: Grid): string {
  const counted = (cell: number): { row: number; col: number } => {
    const { row, col } = placeOf(grid, cell);
    return { row: row + 1, col: col + 1 };
  };
  const place = tr('hintAt', counted(hint.cell));
  if (hint.kind === 'first') return tr('hintFirst');
  if (hint.kind === 'guess') {
    if (hint.chance === null) return tr('hintRough', { place });
    return tr('hintGuess', { place, chance: `${percentOf(hint.chance)}%` });
  }
  const { numbers, mines } = hint;
  const values = { number: 0, partner: 0, mines: 0, ...counted(numbers[1]), ...hint.reason };
  const reason = tr(REASONS[hint.reason.kind], values);
  const named = hint.reason.kind === 'pair' ? 2 : subjectsOf(hint).length;
  return [
    tr(hint.kind === 'safe' ? 'hintSafe' : 'hintWrongFlag', { place, reason }),
    ...(mines.length > 0 ? [tr('legendMines')] : []),
    ...(numbers.length > named ? [tr('legendProof')] : []),
  ].join(' ');
}

export function wordVerdict(tr: FeatureTr, verdict: Verdict, grid: Grid): string {
  if (verdict.kind === 'unknown') return tr('verdictUnknown');
  if (verdict.kind === 'avoidable') {
    return `${tr('verdictAvoidable')} ${wordHint(tr, verdict.hint, grid)}`;
  }
  const [chance, lowest] = [verdict.chance, verdict.lowestChance].map((p) => `${percentOf(p)}%`);
  return tr('verdictForced', { chance, lowest });
}
