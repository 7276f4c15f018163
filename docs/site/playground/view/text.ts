import { htmlNode } from 'slotkit';

const LONGEST_HEADLINE = 160;

/** Text in which backticks mark code, as nodes. */
export const withCode = (text: string): (Node | string)[] =>
  text.split('`').map((part, i) => (i % 2 ? htmlNode('code', {}, part) : part));

/** The start of a long message, or all of a short one. */
export const headlineOf = (text: string): string =>
  text.length > LONGEST_HEADLINE
    ? `${text.slice(0, LONGEST_HEADLINE).replace(/\s+\S*$/, '')} …`
    : text;
