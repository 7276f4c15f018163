import MiniSearch, { type SearchOptions } from 'minisearch';

/** A page or a section of one. */
export interface Entry {
  readonly kind: 'Qt name' | 'Manual' | 'Course' | 'Example' | 'API';
  readonly title: string;
  /** What holds it, if it is a section, a member or an export. */
  readonly page?: string;
  readonly text: string;
  /** The words of its code. */
  readonly code?: string;
  /** Its address from the top of the site. */
  readonly route: string;
}

export interface Hit extends Entry {
  /** The words that matched, in lower case. */
  readonly terms: readonly string[];
}

export type Finder = (query: string) => Hit[];

/** The reference has many short entries, which would otherwise crowd out the explanations. */
const WEIGHTS = { 'Qt name': 0.6, Manual: 1, Course: 1, Example: 1, API: 0.5 };

/** What is tried in turn when nothing has all the words: a misspelling, and then any of them. */
const LOOSER: SearchOptions[] = [{ fuzzy: 0.2 }, { combineWith: 'OR' }];

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** `PushButton` is also found by "push button". */
const withParts = (word: string): string[] =>
  [...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)])].map((part) => part.toLowerCase());

const nameOf = (text: string): string => wordsOf(text).join('').toLowerCase();

export async function loadFinder(address: string): Promise<Finder> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave the status ${response.status}.`);
  const entries = (await response.json()) as Entry[];
  const index = new MiniSearch({
    fields: ['title', 'page', 'text', 'code'],
    tokenize: wordsOf,
    processTerm: withParts,
    searchOptions: {
      processTerm: (word) => word.toLowerCase(),
      combineWith: 'AND',
      prefix: true,
      boost: { title: 5, code: 0.5 },
      boostDocument: (id: number) => WEIGHTS[entries[id].kind],
    },
  });
  const documents = entries.map((entry, id) => ({ ...entry, id }));
  await index.addAllAsync(documents, { chunkSize: 300 });

  return (query) => {
    let results = index.search(query);
    for (const options of LOOSER) if (results.length === 0) results = index.search(query, options);
    const name = nameOf(query);
    // A Qt class is also called by its name without the Q, unless a class of ours is.
    const rank = ({ kind, title, page }: Hit): number => {
      if (nameOf(title) === name) return kind === 'Qt name' || page?.startsWith('slotkit') ? 3 : 1;
      return kind === 'Qt name' && nameOf(title) === `q${name}` ? 2 : 0;
    };
    return results
      .map(({ id, terms }) => ({ ...entries[id as number], terms }))
      .sort((a, b) => rank(b) - rank(a));
  };
}
