import type { Translator } from 'slotkit';
import { placeOf, type Grid } from '../../engine/grid.js';
import type { Verdict } from '../../engine/solver/verdict.js';
import type { Advice } from '../model.js';
import { assistStrings, type AssistTr } from './strings.js';

const REASONS = {
  single: 'reasonSingle',
  pair: 'reasonPair',
  group: 'reasonGroup',
  total: 'reasonTotal',
} as const;

/** A chance in whole per cent. Only a certainty reads as 0 or 100. */
export function percentOf(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return '<1';
  return percent === 100 && chance < 1 ? '>99' : String(percent);
}

/** Puts the solver's findings and the figures of a game into the player's language. */
export class Wording {
  readonly tr: AssistTr;

  constructor(readonly translator: Translator) {
    this.tr = translator.use(assistStrings);
  }

  /** Gives a dash for the result of dividing by zero. */
  number(value: number, options: Intl.NumberFormatOptions): string {
    return Number.isFinite(value) ? value.toLocaleString(this.translator.language, options) : '–';
  }

  seconds(ms: number): string {
    const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    const unit = { style: 'unit', unit: 'second', unitDisplay: 'narrow' } as const;
    return this.number(Math.floor(ms / 10) / 100, { ...unit, ...digits });
  }

  hint(hint: Advice, grid: Grid): string {
    const { tr } = this;
    const { row, col } = placeOf(grid, hint.cell);
    const place = tr('hintAt', { row: row + 1, col: col + 1 });
    if (hint.kind === 'first') return tr('hintFirst');
    if (hint.kind === 'guess') {
      if (hint.chance === null) return tr('hintRough', { place });
      return tr('hintGuess', { place, chance: `${percentOf(hint.chance)}%` });
    }
    const values = { number: 0, partner: 0, mines: 0, ...hint.reason };
    const reason = tr(REASONS[hint.reason.kind], values);
    return tr(hint.kind === 'safe' ? 'hintSafe' : 'hintWrongFlag', { place, reason });
  }

  verdict(verdict: Verdict, grid: Grid): string {
    const { tr } = this;
    if (verdict.kind === 'unknown') return tr('verdictUnknown');
    if (verdict.kind === 'avoidable') {
      return `${tr('verdictAvoidable')} ${this.hint(verdict.hint, grid)}`;
    }
    const [chance, lowest] = [verdict.chance, verdict.lowestChance].map((p) => `${percentOf(p)}%`);
    return tr('verdictForced', { chance, lowest });
  }
}
