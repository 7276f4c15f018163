/** Each cause of a refusal, with the values that its message names. */
export interface Causes {
  /** An argument of the wrong kind. Only a program can cause it, never a player. */
  argument: { name: string };
  range: { name: string; value: string; min: number; max: number };
  'too-small': object;
  empty: object;
  /** Rows count from 1 here, as in an editor. */
  'row-length': { row: number; length: number; expected: number };
  character: { row: number; character: string };

  // The solver
  impossible: object;
  'too-hard': object;
  'no-guess-limit': { mines: number; max: number };
  'no-guess-budget': object;

  // Files. Lines, rows and columns count from 1.
  'too-large': { megabytes: number };
  unsupported: object;
  'not-a-board': object;
  'not-a-replay': object;
  /** A Tatham ID that holds options or a seed, but no layout. */
  'no-layout': object;
  truncated: { format: string };
  'too-long': { format: string };
  'missing-header': { name: string };
  /** The file states `name` as one number, and holds another. */
  contradiction: { name: string; stated: number; found: number };
  'wrong-result': { stated: string; found: string };
  'mine-outside': { row: number; col: number };
  'mine-twice': { row: number; col: number };
  'start-on-mine': object;
  'bad-line': { line: number; text: string };
  'time-backwards': { line: number };
  'too-large-for-mbf': { max: number };
}

/** A refusal. `message` is English; `code` and `params` let a view say it in another language. */
export class InputError<Code extends keyof Causes = keyof Causes> extends Error {
  constructor(
    readonly code: Code,
    readonly params: Causes[Code],
    message: string,
  ) {
    super(message);
  }
}
