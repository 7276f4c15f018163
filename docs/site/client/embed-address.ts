// The builder's choices as the query of its address, such as `?difficulty=hard&no-guess`.
import { GAMES, type Attributes, type Game } from './embed-options.js';

export interface Choices {
  readonly game: Game;
  readonly attributes: Attributes;
}

/** With the first game and no attribute it is empty. */
export function toQuery({ game, attributes }: Choices): string {
  const pairs: Attributes = game === GAMES[0] ? attributes : [['game', game.tag], ...attributes];
  const written = pairs.map(([name, value]) =>
    value === '' ? name : new URLSearchParams({ [name]: value }).toString(),
  );
  return pairs.length > 0 ? `?${written.join('&')}` : '';
}

/** `refused` quotes each value that the form has no choice for. Other parameters are not ours. */
export function fromQuery(query: string): Choices & { refused: string[] } {
  const given = new URLSearchParams(query);
  const tag = given.get('game') ?? GAMES[0].tag;
  const game = GAMES.find((game) => game.tag === tag) ?? GAMES[0];
  const refused = game.tag === tag ? [] : [`game="${tag}"`];
  const attributes = game.options.flatMap((option): Attributes => {
    const value = given.get(option.attribute);
    if (value === null) return [];
    if (option.kind !== 'choice' || option.choices.some(([known]) => known === value)) {
      return [[option.attribute, value]];
    }
    refused.push(`${option.attribute}="${value}"`);
    return [];
  });
  return { game, attributes, refused };
}
