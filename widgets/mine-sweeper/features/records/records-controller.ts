import { BaseObject, Signal } from 'slotkit';
import type { Session } from '../../controllers/session.js';
import { createGame, OPEN, reveal, type Game } from '../../engine/game.js';
import type { Minefield } from '../../engine/minefield.js';
import { threeBVOf } from '../../engine/three-bv.js';
import type { Summary } from '../model.js';
import { SHARE, type Store } from '../storage/store.js';
import { ENDED, resultAt, RESULTS, type GameRecord } from '../storage/stored-formats.js';
import { RecordsError } from './records-file.js';
import { standingIn } from './standing.js';

/** Scores finished games, and keeps the results of those that had no assistance. */
export class RecordsController extends BaseObject {
  static override className = 'RecordsController';

  readonly recordsChanged = new Signal(this);

  constructor(private readonly store: Store) {
    super(store);
  }

  /** Read anew each time, so it holds the results of other tabs too. */
  get records(): GameRecord[] {
    const { settings } = this.store;
    return settings.keysIn(RESULTS).flatMap((key) => settings.load(resultAt(key)) ?? []);
  }

  /** Stores all the results that are new and returns their number, or stores none and throws. */
  add(records: readonly GameRecord[]): number {
    const { settings } = this.store;
    const byKey = new Map(records.map((record) => [`${RESULTS}/${record.id}`, record]));
    for (const key of settings.keysIn(RESULTS)) byKey.delete(key);
    const entries = [...byKey].map(([key, record]) => [resultAt(key), record] as const);
    const problem = settings.storeAll<GameRecord | null>(entries, SHARE);
    if (problem) throw new RecordsError(problem === 'overLimit' ? 'too-many-records' : 'no-room');
    this.recordsChanged.emit();
    return entries.length;
  }

  /** Call it once for each finished game. */
  score(session: Session): Summary {
    const { id, game, moves, clicks, isNoGuess } = session;
    const field = game.field as Minefield;
    const { rows, cols, mines } = field;
    const won = game.status === 'won';
    const threeBV = threeBVOf(field);
    const figures = { won, ms: moves[moves.length - 1].ms, threeBV, clicks };
    const record = { id, at: Date.now(), rows, cols, mines, isNoGuess, ...figures };
    const remark = this.#keep(record, session.isAssisted);
    return { ...figures, solved: won ? threeBV : solvedThreeBV(game, field), remark };
  }

  /** A game that is open in two tabs counts where it ends first. */
  #keep(record: GameRecord, isAssisted: boolean): Summary['remark'] {
    const { store } = this;
    if (store.hasEnded(record.id)) return 'alreadyEnded';
    if (isAssisted) {
      store.mark(ENDED, record.id);
      return 'assisted';
    }
    const isBest =
      record.won && standingIn(record, this.records).wins.every(({ ms }) => ms > record.ms);
    if (!store.write(resultAt(`${RESULTS}/${record.id}`), record)) return 'resultNotSaved';
    this.recordsChanged.emit();
    return isBest ? 'bestTime' : undefined;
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
