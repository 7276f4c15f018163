import type { Translator } from 'slotkit';
import { featureStrings, type FeatureTr } from './strings.js';

/** Puts texts and figures into the player's language. */
export class Wording {
  readonly tr: FeatureTr;

  constructor(readonly translator: Translator) {
    this.tr = translator.use(featureStrings);
  }

  /** Gives a dash for the result of dividing by zero. */
  number(value: number, options?: Intl.NumberFormatOptions): string {
    return Number.isFinite(value) ? value.toLocaleString(this.translator.language, options) : '–';
  }

  seconds(ms: number): string {
    const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    const unit = { style: 'unit', unit: 'second', unitDisplay: 'narrow' } as const;
    return this.number(Math.floor(ms / 10) / 100, { ...unit, ...digits });
  }
}
