/** One row of an element's table of attributes. Its key is the name of the property. */
export interface Attribute {
  /** A list of words allows just those. A `boolean` is true while the attribute is present. */
  readonly type: 'boolean' | 'text' | 'integer' | 'number' | readonly string[];
  /** The value of a missing or bad attribute. Without one, that is `null`. */
  readonly default?: string | number;
  readonly min?: number;
  readonly max?: number;
  /** Other words that are allowed, each with the word that it stands for. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Drops the spaces around a text, and takes an empty one for missing. */
  readonly trim?: boolean;
  /** Lets the property take a list too, which the attribute holds joined by this. */
  readonly separator?: string;
  /** Setting the same text again counts as a change. */
  readonly isRepeatable?: boolean;
  /** The attribute's name, if it is not the property's in kebab case. */
  readonly name?: string;
}

export type AttributeTable = Readonly<Record<string, Attribute>>;

interface Types {
  boolean: boolean;
  text: string;
  integer: number;
  number: number;
}

/** What the property of the row `A` gives. */
export type AttributeValue<A extends Attribute> =
  | (A['type'] extends readonly (infer Word)[] ? Word : Types[A['type'] & keyof Types])
  | (A extends { type: 'boolean' } | { default: unknown } ? never : null);

export type AttributeValues<Table extends AttributeTable> = {
  -readonly [Key in keyof Table]: AttributeValue<Table[Key]>;
};

/** `advice` says what is allowed, and is there only if the text was not. */
export interface AttributeReading {
  readonly value: string | number | boolean | null;
  readonly advice?: string;
}

const NUMBERS = {
  integer: { name: 'a whole number', pattern: /^[+-]?\d+(\.0*)?$/ },
  number: { name: 'a number', pattern: /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/ },
};

/** `storageKey` gives `storage-key`. */
export function attributeName(property: string, { name }: Attribute): string {
  return name ?? property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Letter case and surrounding spaces do not matter in words and numbers. */
export function readAttribute(row: Attribute, text: string | null): AttributeReading {
  const { type, default: fallback = null } = row;
  if (type === 'boolean') return { value: text !== null };
  if (text === null) return { value: fallback };
  if (type === 'text') return { value: row.trim ? text.trim() || fallback : text };
  const word = text.trim().toLowerCase();
  const reading =
    typeof type === 'string' ? readNumber(type, row, word) : readWord(type, row, word);
  return { ...reading, value: reading.value ?? fallback };
}

function readNumber(type: keyof typeof NUMBERS, row: Attribute, text: string): AttributeReading {
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = row;
  const value = NUMBERS[type].pattern.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return { value };
  const from = row.min === undefined ? '' : ` from ${min}`;
  const to = row.max === undefined ? '' : ` ${from ? 'to' : 'up to'} ${max}`;
  return { value: null, advice: `Use ${NUMBERS[type].name}${from}${to}.` };
}

function readWord(words: readonly string[], row: Attribute, text: string): AttributeReading {
  const allowed = [...words, ...Object.keys(row.aliases ?? {})];
  const word = allowed.find((one) => one.toLowerCase() === text);
  if (word !== undefined) return { value: row.aliases?.[word] ?? word };
  return { value: null, advice: `Use one of: ${allowed.join(', ')}.` };
}

/** What a property may be set to. Frameworks clear one with `null` or `undefined`. */
export type Written = string | number | boolean | readonly string[] | null | undefined;

/** The attribute's text for a value of its property. `null` removes the attribute. */
export function writeAttribute({ type, separator }: Attribute, value: Written): string | null {
  // A template passes the empty text for a boolean attribute that is present.
  if (type === 'boolean') return value === '' || value ? '' : null;
  if (value === null || value === undefined) return null;
  return value instanceof Array ? value.join(separator) : String(value);
}
