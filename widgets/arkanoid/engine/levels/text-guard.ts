// A spreadsheet runs a cell that looks like a formula, and rewrites one that looks like a value.
// An apostrophe in front keeps either as text.

const FORMULA_OR_TRUTH = /^([=+\-@]|(true|false|истина|ложь)$)/i;
const MONTHS =
  'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек';
/** The words that may stand in a number, a price, a date or a time: `1e5`, `5 руб`, `May 2`, `3 PM`. */
const WORD_OF_VALUE = new RegExp(`^(${MONTHS}|(.{1,2}|руб)$)`, 'i');

/** Looks past apostrophes, so that a name which has its own gets one more and keeps them. */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  if (FORMULA_OR_TRUTH.test(bare)) return true;
  return (
    /\d/.test(bare) && (bare.match(/\p{L}+/gu) ?? []).every((word) => WORD_OF_VALUE.test(word))
  );
}

/**
 * Puts an apostrophe before text that a spreadsheet would run or rewrite.
 *
 * One that splits on semicolons or tabs alone does not see the quotes of a comma-separated file, and
 * so finds cells inside the text. Those get a zero-width space, which `readTable` drops.
 */
export function guardText(text: string): string {
  const guarded = text.replace(/[;\t\r\n](?=[ "]*[=+\-@])/g, '$&\u200b');
  return needsGuard(text) ? `'${guarded}` : guarded;
}

/** Takes off the apostrophe of `guardText`. */
export function unguardText(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}
