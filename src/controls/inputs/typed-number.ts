// Numbers as people type them: with the decimal mark of the page's language, or with a point.
import { languageAround } from '../language.js';

/** How a language writes 1234567.5. */
export interface NumberMarks {
  readonly decimal: string;
  readonly group: string;
}

const PLAIN_MARKS: NumberMarks = { decimal: '.', group: ',' };

const marksByLanguage = new Map<string, NumberMarks>();

function marksOf(language: string): NumberMarks {
  try {
    const format = new Intl.NumberFormat(language || undefined, { numberingSystem: 'latn' });
    const parts = format.formatToParts(1234567.5);
    const mark = (kind: string): string => parts.find(({ type }) => type === kind)?.value ?? '';
    return { decimal: mark('decimal'), group: mark('group') };
  } catch {
    // A page may give any text as its language.
    return PLAIN_MARKS;
  }
}

/** The marks of the language around an element. A page that names none has the browser's. */
export function marksAround(element: Element): NumberMarks {
  const language = languageAround(element);
  const marks = marksByLanguage.get(language) ?? marksOf(language);
  marksByLanguage.set(language, marks);
  return marks;
}

/**
 * Where a point groups digits, whether it may do so in `text`. `1.50` does not, unless the field has
 * no room for two decimals: refusing the key would then make 1.5 of a typed `1.500`.
 */
function mayBeGrouped(text: string, decimals: number): boolean {
  const digits = /^\s*[+-]?[1-9]\d{0,2}\.(\d+)/.exec(text)?.[1].length ?? 0;
  return digits === 3 || (digits < 3 && digits > decimals) || /\..*,/.test(text);
}

/**
 * Rewrites a number, or the start of one, as JavaScript would. It gives `null` if a separator could
 * mean two things, as in German `1.500`, English `1,5`, or any number with no `decimals`.
 */
export function toPlainNumber(
  typed: string,
  marks: NumberMarks,
  decimals = Infinity,
): string | null {
  // An input method gives full-width digits, and a pasted number may have a true minus sign.
  const text = typed.normalize('NFKC').replace('−', '-');
  const isUnclear =
    decimals === 0
      ? /[.,]/.test(text)
      : (marks.decimal !== ',' && text.includes(',')) ||
        (marks.group === '.' && mayBeGrouped(text, decimals));
  if (isUnclear && /^[\d\s.,+-]*$/.test(text)) return null;
  return text.replaceAll(marks.decimal, '.');
}

/** The number that the user has typed into `field`, or `NaN` if it is none or could be another. */
export function readTypedNumber(typed: string, field: Element): number {
  const text = toPlainNumber(typed, marksAround(field))?.trim() ?? '';
  return /^[\d.e+-]+$/i.test(text) ? Number(text) : NaN;
}

/** A number as the user would type it into `field`. `readTypedNumber()` reads it back. */
export function writeTypedNumber(value: number | string, field: Element): string {
  return String(value).replace('.', marksAround(field).decimal);
}
