import type { Module } from './frame/protocol.js';
import type { Files } from './program.js';

/** What the site's generator writes into a page for its playground. */
export interface PageData {
  /** Names the program in the storage, such as `course/03-layouts`. */
  readonly id: string;
  readonly title: string;
  /** The program as the lesson gives it. */
  readonly files: Files;
  /** Files to read beside it, which do not run: the C++. */
  readonly references: Files;
  readonly solutions: Files;
  /** The files, solutions and checks, compiled, so that they run before the compiler arrives. */
  readonly modules: Readonly<Record<string, Module>>;
  /** Addresses, relative to the page. */
  readonly urls: Readonly<Record<'page' | 'embed' | 'runtime' | 'types' | 'tarball', string>>;
}
