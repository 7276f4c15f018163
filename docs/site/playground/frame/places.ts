// Finds the learner's own line in a stack trace.
import { decode } from '@jridgewell/sourcemap-codec';
import type { Place } from '../program.js';
import { fileNames } from './modules.js';
import { PROGRAM, type Job } from './protocol.js';

const CALL = new RegExp(`${PROGRAM}([\\w.-]+):(\\d+):(\\d+)`, 'g');

/** The innermost call that is in one of the learner's files, as a line of that file's source. */
export function placeIn(stack: string, { modules, check }: Job): Place | undefined {
  for (const [url, name] of fileNames) stack = stack.replaceAll(url, PROGRAM + name);
  for (const [, file, line, column] of stack.matchAll(CALL)) {
    if (!(file in modules) || file === check?.file) continue;
    const segments = decode(modules[file].mappings).at(Number(line) - 1) ?? [];
    const segment = segments.findLast(([start]) => start < Number(column)) ?? segments.at(0);
    // A call of the guard stands on no line of the source.
    if (segment?.[2] !== undefined) return { file, line: segment[2] + 1 };
  }
  return undefined;
}
