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

/**
 * Blackman and Vigna's generator, giving the low 32 bits of each draw. Its state is two 64-bit
 * numbers, `a` and `b`, kept in halves because JavaScript's bit operators work on 32 bits.
 */
function xoroshiro128plus([aHigh, aLow, bHigh, bLow]: number[]): () => number {
  return () => {
    const draw = (aLow + bLow) >>> 0;
    // mix = a ^ b;  a = rotateLeft(a, 24) ^ mix ^ (mix << 16);  b = rotateLeft(mix, 37)
    const mixHigh = aHigh ^ bHigh;
    const mixLow = aLow ^ bLow;
    const turnedHigh = (aHigh << 24) | (aLow >>> 8);
    const turnedLow = (aLow << 24) | (aHigh >>> 8);
    aHigh = turnedHigh ^ mixHigh ^ ((mixHigh << 16) | (mixLow >>> 16));
    aLow = turnedLow ^ mixLow ^ (mixLow << 16);
    bHigh = (mixLow << 5) | (mixHigh >>> 27);
    bLow = (mixHigh << 5) | (mixLow >>> 27);
    return draw;
  };
}

/** The number 7 and the text "7" are the same seed. */
export function seededRandom(seed: string | number): Random {
  const next = xoroshiro128plus([1, 2, 3, 4].map((salt) => hash(String(seed), salt)));
  return {
    below(bound: number): number {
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
