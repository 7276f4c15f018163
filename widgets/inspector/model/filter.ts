import type { Delivery } from './delivery.js';

/** What the log prints for a delivery in the user's language: its own line, and its heading. */
export type Words = (delivery: Delivery) => { line: string; heading: string };

/** What the inspector prints between names: arrows of any style, counts, and Mermaid's marks. */
const SEPARATORS = /→|[-.=]+>|×\d+|<br>|\|"|"\||[·\s]/;

/**
 * A delivery passes if its line has every word of `filter`, and none of those that begin with `-`.
 * It also passes if the filter is a piece of its line, or is its heading.
 */
export function parseFilter(filter: string, wordsOf: Words): (delivery: Delivery) => boolean {
  const whole = filter.trim().toLowerCase();
  if (!whole) return () => true;
  const words = whole.split(SEPARATORS).filter((word) => word !== '-');
  return (delivery) => {
    const { line, heading } = wordsOf(delivery);
    const text = `${line} ${delivery.type}`.toLowerCase();
    // A minus before a digit belongs to a number.
    const fits = (word: string): boolean =>
      /^-\D/.test(word) ? !text.includes(word.slice(1)) : text.includes(word);
    return words.every(fits) || text.includes(whole) || heading.toLowerCase() === whole;
  };
}
