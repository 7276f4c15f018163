// What the page and the sandboxed frame tell each other.
import type { Place } from '../program.js';

/** Compiled code imports a program's file by this prefix and its name, and stack traces say so. */
export const PROGRAM = 'program/';

/** The global function that compiled code calls in every loop and function. */
export const GUARD = '__stopIfEndless';

/** One compiled file. */
export interface Module {
  readonly code: string;
  /** The `mappings` of its source map. */
  readonly mappings: string;
  readonly imports: readonly { readonly specifier: string; readonly line: number }[];
  /** The first syntax error. A file that has one does not run. */
  readonly error?: { readonly text: string; readonly line: number };
}

export interface Job {
  readonly modules: Readonly<Record<string, Module>>;
  readonly entry: string;
  readonly isInspected?: boolean;
  /** Runs one scene of a check, which starts the program itself. */
  readonly check?: CheckJob;
}

export interface CheckJob {
  readonly file: string;
  readonly scene: number;
  /** What the scene before this one returned. */
  readonly previous?: unknown;
}

export type Request =
  | { readonly kind: 'ping' }
  | { readonly kind: 'inspect'; readonly isOn: boolean }
  /** Answers `clipboardWanted`. `null` is a refusal. */
  | { readonly kind: 'clipboard'; readonly text: string | null };

export interface Windows {
  readonly isAnyShown: boolean;
  readonly isAnyModified: boolean;
}

export interface Message {
  readonly level: 'log' | 'warn' | 'error';
  readonly text: string;
  readonly place?: Place;
}

export type Report =
  | { readonly kind: 'pong' | 'started' | 'clipboardWanted' }
  | ({ readonly kind: 'windows' } & Windows)
  | { readonly kind: 'printed' | 'stopped' | 'failed'; readonly message: Message }
  | { readonly kind: 'passed'; readonly isLast: boolean; readonly result: unknown };
