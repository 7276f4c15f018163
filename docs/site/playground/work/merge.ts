import type { Program } from '../program.js';

/**
 * Joins two tabs' changes to `base`, file by file. Where both changed a file, mine keeps the name
 * and theirs gets another, so that no text is lost.
 */
export function merge(base: Program, mine: Program, theirs: Program): Program {
  const files: Record<string, string> = {};
  const names = Object.keys({ ...mine.files, ...theirs.files });
  for (const name of names) {
    const [was, my, their] = [base, mine, theirs].map(
      (side): string | undefined => side.files[name],
    );
    const kept = my === was ? their : their === was ? my : (my ?? their);
    if (kept !== undefined) files[name] = kept;
    if (their === undefined || their === was || their === kept) continue;
    let copy = name;
    for (let n = 1; names.includes(copy) || copy in files; n++)
      copy = `other-tab-${n}.${name}`.slice(-60);
    files[copy] = their;
  }
  const entry = mine.entry === base.entry ? theirs.entry : mine.entry;
  return { files, entry: entry in files ? entry : 'main.ts' };
}
