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
