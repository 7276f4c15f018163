export interface Pile {
  readonly pebbles: number;
  /** Whose turn it is, 1 or 2. Once the pile is empty, who won. */
  readonly player: number;
}

export const START: Pile = { pebbles: 10, player: 1 };

export function canTake(pile: Pile, count: number): boolean {
  return count >= 1 && count <= Math.min(3, pile.pebbles);
}

export function afterTaking(pile: Pile, count: number): Pile {
  const pebbles = pile.pebbles - count;
  return { pebbles, player: pebbles > 0 ? 3 - pile.player : pile.player };
}
