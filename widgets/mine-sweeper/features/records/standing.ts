import type { Size } from '../../engine/grid.js';
import type { GameRecord } from '../storage/stored-formats.js';

/** Games that compare with one another. No-guess boards are easier to win, so they stand apart. */
export interface Category extends Size {
  readonly isNoGuess: boolean;
}

export interface Standing {
  /** Oldest first. */
  readonly games: GameRecord[];
  /** Fastest first. */
  readonly wins: GameRecord[];
  readonly streak: number;
  readonly bestStreak: number;
}

export const keyOf = ({ rows, cols, mines, isNoGuess }: Category): string =>
  [rows, cols, mines, isNoGuess].join();

export function standingIn(category: Category, records: readonly GameRecord[]): Standing {
  const key = keyOf(category);
  const games = records.filter((game) => keyOf(game) === key).sort((a, b) => a.at - b.at);
  let [streak, bestStreak] = [0, 0];
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wins = games.filter(({ won }) => won).sort((a, b) => a.ms - b.ms);
  return { games, wins, streak, bestStreak };
}
