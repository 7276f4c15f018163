import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded chance. One seed gives one sequence, on every machine and in every release. */
export interface Random {
  /** A whole number from 0 to `bound - 1`, each equally likely. `bound` is at most 2^32. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

const RANGE = 2 ** 32;

/** Spreads every character of the seed over one word of the generator's state. */
function hash(text: string, salt: number): number {
  let word = salt;
  for (let i = 0; i <= text.length; i++) {
    word = Math.imul(word ^ (i < text.length ? text.charCodeAt(i) : salt), 0x9e3779b1);
    word = Math.imul(word ^ (word >>> 15), 0x85ebca77);
    word ^= word >>> 13;
  }
  return word;
}

/** The number 7 and the text "7" are the same seed. */
export function seededRandom(seed: string | number): Random {
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash(String(seed), salt)));
  const next = (): number => generator.next() >>> 0;
  return {
    below(bound: number): number {
      // Not the library's `uniformInt`, which shifts each draw and so would change every board.
      // Draws past the last whole multiple of `bound` would favour the low numbers.
      const limit = RANGE - (RANGE % bound);
      let draw = next();
      while (draw >= limit) draw = next();
      return draw % bound;
    },
    fraction: () => next() / RANGE,
  };
}

/** A seed for a game that was given none. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2);
}
