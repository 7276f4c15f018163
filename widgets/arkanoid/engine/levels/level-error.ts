/**
 * Why a level was refused, with the values that a message in any language needs. `line` and
 * `column` count from 1 and point into the file, as a spreadsheet shows it.
 */
export type LevelProblem =
  | { code: 'fileTooLarge'; maxMegabytes: number }
  /** `max` is the most rows, and the most columns, that a level may have. */
  | { code: 'tooManyLines'; maxLines: number; max: number }
  | { code: 'emptyFile' }
  /** A workbook, a picture or another file that is not text. */
  | { code: 'notText' }
  | { code: 'noHeader' }
  | { code: 'badVersion'; version: string; line: number }
  | { code: 'newerVersion'; version: string; newest: number; line: number }
  | { code: 'unclosedQuote'; line: number }
  | { code: 'unknownBlock'; name: string; known: string; line: number; column: number }
  /** `line` and `column` are where the grid first passes the limit. */
  | { code: 'gridTooLarge'; rows: number; cols: number; max: number; line: number; column: number }
  | { code: 'badSize'; size: string; max: number; line: number }
  | { code: 'nothingToBreak' }
  /** In an LBreakout set. */
  | { code: 'missingMarker'; marker: string; line: number }
  | { code: 'missingRow'; rows: number; line: number };

function describe(problem: LevelProblem): string {
  switch (problem.code) {
    case 'fileTooLarge':
      return `The file is too large: the limit is ${problem.maxMegabytes} MB.`;
    case 'tooManyLines':
      return `The file is too large: it goes on past line ${problem.maxLines}, and the limit for a level is ${problem.max} x ${problem.max} blocks.`;
    case 'emptyFile':
      return 'The file is empty.';
    case 'notText':
      return 'The file is not text. In a spreadsheet, save the level as CSV.';
    case 'noHeader':
      return 'This is not a level file: it has no LevelFileVersion line above its blocks.';
    case 'badVersion':
      return `LevelFileVersion is "${problem.version}", which is not a version number. Write 1.`;
    case 'newerVersion':
      return `the file is version ${problem.version}, newer than the version ${problem.newest} that this game reads.`;
    case 'unclosedQuote':
      return 'a quotation mark is never closed.';
    case 'unknownBlock':
      return `unknown block "${problem.name}". Use one of: ${problem.known}.`;
    case 'gridTooLarge':
      return `the level is too large, at ${problem.cols} wide and ${problem.rows} high. The limit is ${problem.max} x ${problem.max} blocks.`;
    case 'badSize':
      return `LevelSize is "${problem.size}". Write the columns and rows, each from 1 to ${problem.max}, as in 12x8.`;
    case 'nothingToBreak':
      return 'The level has nothing to break: it needs at least one breakable block.';
    case 'missingMarker':
      return `this LBreakout set should have "${problem.marker}" here.`;
    case 'missingRow':
      return `a row is missing. Each table of an LBreakout level has ${problem.rows}.`;
  }
}

function locate(problem: LevelProblem): string {
  if (!('line' in problem)) return '';
  return `Line ${problem.line}${'column' in problem ? `, column ${problem.column}` : ''}: `;
}

/** A level that cannot be read or played. `message` gives the place and the cause in English. */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  readonly problem: LevelProblem;

  constructor(problem: LevelProblem) {
    super(locate(problem) + describe(problem));
    this.problem = problem;
  }
}
