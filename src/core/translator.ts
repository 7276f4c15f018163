import { BaseObject } from './base-object.js';
import type { Catalogue, MessageParameters, Messages } from './catalogue.js';
import { Signal } from './signal.js';

type Placeholders<M> = M extends { other: infer Text }
  ? 'n' | Placeholders<Text>
  : M extends `${string}{${infer Name}}${infer Rest}`
    ? Name | Placeholders<Rest>
    : never;

/** Qt's `tr()`. An unknown key, or a placeholder without a value, fails to compile. */
export type Tr<M extends Messages> = <Key extends keyof M & string>(
  key: Key,
  ...parameters: [Placeholders<M[Key]>] extends [never]
    ? [parameters?: MessageParameters]
    : [parameters: Record<Placeholders<M[Key]>, string | number>]
) => string;

/**
 * Holds the language of one part of a page. For a live change, give widgets their text as
 * `() => tr('key')`, and connect `languageChanged` to the top widget's `retranslate`.
 */
export class Translator extends BaseObject {
  static override className = 'Translator';

  readonly languageChanged = new Signal<string>(this);
  #language = 'en';

  get language(): string {
    return this.#language;
  }

  setLanguage(language: string): void {
    if (language === this.#language) return;
    this.#language = language;
    this.languageChanged.emit(language);
  }

  /** A `tr()` for this catalogue, which always answers in the current language. */
  use<M extends Messages>(catalogue: Catalogue<M>): Tr<M> {
    return (key: string, parameters?: MessageParameters) =>
      catalogue.translate(this.#language, key, parameters);
  }
}
