import { BaseObject, Signal } from 'slotkit';
import { freshSeed } from '../../common/engine/random.js';
import { createGame, OPEN, reveal, type Game } from '../engine/game.js';
import type { Minefield } from '../engine/minefield.js';
import { threeBVOf } from '../engine/three-bv.js';
import type { Session } from '../session.js';
import type { Summary } from './model.js';
import { standingIn } from './records.js';
import type { Store } from './store.js';
import { resultAt, RESULTS, type GameRecord } from './stored-formats.js';

/** Scores finished games, and keeps the results of those that had no assistance. */
export class RecordsController extends BaseObject {
  static override className = 'RecordsController';

  readonly recordsChanged = new Signal(this);

  constructor(private readonly store: Store) {
    super(store);
  }

  /** Read anew each time, so it holds the results of other tabs too. */
  get records(): GameRecord[] {
    return this.store.keysIn(RESULTS).flatMap((key) => this.store.read(resultAt(key)) ?? []);
  }

  /** Skips those that are known already, and returns how many were new. */
  add(records: readonly GameRecord[]): number {
    let added = 0;
    for (const record of records) {
      const setting = resultAt(`${RESULTS}/${record.id}`);
      if (this.store.read(setting)) continue;
      this.store.write(setting, record);
      added++;
    }
    this.recordsChanged.emit();
    return added;
  }

  /** Call it once for each finished game. */
  score({ game, moves, clicks, isAssisted, isNoGuess = false }: Session): Summary {
    const field = game.field as Minefield;
    const { rows, cols, mines } = field;
    const won = game.status === 'won';
    const threeBV = threeBVOf(field);
    const figures = { won, ms: moves[moves.length - 1].ms, threeBV, clicks };
    const record = { id: freshSeed(), at: Date.now(), rows, cols, mines, isNoGuess, ...figures };
    const isBestTime =
      won && !isAssisted && standingIn(record, this.records).wins.every(({ ms }) => ms > record.ms);
    if (!isAssisted) this.add([record]);
    return {
      ...figures,
      solved: won ? threeBV : solvedThreeBV(game, field),
      isAssisted,
      isBestTime,
    };
  }
}

/** Counts the openings that the player has opened, and the open numbers outside all openings. */
function solvedThreeBV({ covers, numbers }: Game, field: Minefield): number {
  const perfect = createGame(field);
  let solved = 0;
  const isCleared = (cell: number): boolean => !field.layout[cell] && covers[cell] === OPEN;
  numbers.forEach((number, cell) => {
    if (number === 0 && reveal(perfect, cell).length > 0 && isCleared(cell)) solved++;
  });
  perfect.covers.forEach((cover, cell) => {
    if (cover !== OPEN && isCleared(cell)) solved++;
  });
  return solved;
}
