// In a lesson, a link that stands alone above a code block marks the block as a copy of that file.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fromRoot } from '../../.build/sources.js';
import { lessonFolders } from '../../docs/site/generator/repository.js';

const QUOTE = /^(\[[^\]]+\]\(([^)]+)\)\n\n```\w+\n)[^]*?^```$/gm;

/** The lessons' folders, in order. */
export const lessons = () => lessonFolders().map((folder) => basename(folder));

/** The course's Markdown files. */
export const coursePages = () =>
  ['.', ...lessons()].map((folder) => fromRoot(join('docs/lessons', folder, 'README.md')));

export const quotedFiles = (markdown) => [...markdown.matchAll(QUOTE)].map((match) => match[2]);

/** A solution is quoted from the line that says where to paste it. Other files are quoted whole. */
export const printedPart = (text) => text.replace(/^[^]*?(?=^\/\/ At the end of main\.ts)/m, '');

/** The text of a page, with each quoted block as its file reads now. */
export function withFreshQuotes(page) {
  return readFileSync(page, 'utf8').replace(
    QUOTE,
    (_, opening, file) =>
      `${opening}${printedPart(readFileSync(join(dirname(page), file), 'utf8'))}\`\`\``,
  );
}
