/** A text with `{name}` placeholders, or one text for each plural form of the parameter `n`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Messages = Readonly<Record<string, Message>>;

/** The same keys as the English messages `M`, in another language. */
export type Translation<M extends Messages> = { readonly [Key in keyof M]: Message };

export type MessageParameters = Readonly<Record<string, string | number>>;

/** Kept, because making them takes far longer than a translation does. */
const pluralRules: Partial<Record<string, Intl.PluralRules>> = {};

function pluralForm(language: string, n: number): Intl.LDMLPluralRule {
  return (pluralRules[language] ??= new Intl.PluralRules(language)).select(n);
}

/** Each text, split so that every second piece is a placeholder's name. */
const splitTexts = new Map<string, string[]>();

function fillIn(text: string, parameters: MessageParameters): string {
  let pieces = splitTexts.get(text);
  if (!pieces) splitTexts.set(text, (pieces = text.split(/\{(\w+)\}/)));
  let filled = pieces[0];
  for (let i = 1; i < pieces.length; i += 2) {
    const name = pieces[i];
    filled += (name in parameters ? String(parameters[name]) : `{${name}}`) + pieces[i + 1];
  }
  return filled;
}

/** One set of messages in several languages, like Qt's `.ts` files. English is the source. */
export class Catalogue<const M extends Messages> {
  /** Only a type, from which `tr()` learns the keys and their placeholders. */
  declare readonly messagesType: M;

  readonly #languages = new Map<string, Partial<Messages>>();
  #base: Catalogue<Messages> | undefined;

  constructor(english: M, translations: Record<string, Translation<NoInfer<M>>> = {}) {
    for (const [language, messages] of Object.entries({ en: english, ...translations })) {
      this.add(language, messages);
    }
  }

  /** Adds a language, or messages to a language. Whatever is missing appears in English. */
  add(language: string, messages: Partial<Messages>): void {
    const tag = Intl.getCanonicalLocales(language)[0].toLowerCase();
    this.#languages.set(tag, { ...this.#languages.get(tag), ...messages });
  }

  /** A catalogue with more messages, for a part of the program that loads later. */
  extend<const More extends Messages>(
    english: More,
    translations?: Record<string, Translation<NoInfer<More>>>,
  ): Catalogue<M & More> {
    const extended = new Catalogue(english, translations);
    extended.#base = this;
    return extended as Catalogue<M & More>;
  }

  /** The language that serves a request: `ru` for `ru-RU`, and `en` for one that is missing. */
  resolve(language: string): string {
    return this.#match(language) ?? 'en';
  }

  has(language: string): boolean {
    return this.#match(language) !== undefined;
  }

  translate(language: string, key: string, parameters: MessageParameters = {}): string {
    const wanted = this.#languages.has(language) ? language : this.resolve(language);
    const translated = this.#find(wanted, key);
    const tag = translated === undefined ? 'en' : wanted;
    const message = translated ?? this.#find(tag, key) ?? key;
    const text =
      typeof message === 'string'
        ? message
        : (message[pluralForm(tag, Number(parameters.n))] ?? message.other);
    return fillIn(text, parameters);
  }

  #match(language: string): string | undefined {
    const tag = language.trim().toLowerCase();
    const known = [tag, tag.split(/[-_]/)[0]].find((candidate) => this.#languages.has(candidate));
    return known ?? (this.#base ? this.#base.#match(language) : undefined);
  }

  #find(tag: string, key: string): Message | undefined {
    const own = this.#languages.get(tag)?.[key];
    return own ?? (this.#base ? this.#base.#find(tag, key) : undefined);
  }
}
