import { placeOf } from './saved-game.js';
import { SHARE, type StorageProblem, type Store } from './store.js';
import { SLOTS, type SavedGame } from './stored-formats.js';

/** A board of more cells takes long to write, so its moves are saved once a second at most. */
export const LARGE_BOARD = 10_000;

/** The unfinished games of all tabs, as they are when this is made. */
export class SaveSlots {
  /** The save that the game in play stands on, unless another tab has taken it. */
  readonly held: SavedGame | undefined;
  readonly #saves: (SavedGame | null)[];

  constructor(
    private readonly store: Store,
    heldPlace: string,
  ) {
    this.#saves = SLOTS.map((slot) => store.settings.load(slot));
    this.held = this.#find(heldPlace);
  }

  /** This page's other games, from the slot after the held one and round. */
  get others(): SavedGame[] {
    const { setup, ownSetup, noGuess } = this.store.page;
    const all = this.#all;
    const at = all.findIndex((one) => one === this.held);
    return [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].filter((one) =>
      [setup + noGuess, ownSetup + noGuess].includes(one.origin),
    );
  }

  /** A game that has gone different ways in two tabs has a save for each. */
  of(id: string): SavedGame[] {
    return this.#all.filter((one) => one.id === id);
  }

  /** The save that a write would drop. A fixed board goes first, and drops only its like. */
  nextToGo(forFixed: boolean): SavedGame | undefined {
    if (this.held || this.#saves.includes(null)) return undefined;
    const all = this.#all.sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
    return all.find((one) => one.isFixed) ?? (forFixed ? undefined : all[0]);
  }

  /** Two tabs that have made the same moves share a slot. */
  write(saved: SavedGame): StorageProblem | null {
    const twin = this.#find(placeOf(saved));
    const at = this.#saves.indexOf(twin ?? this.held ?? this.nextToGo(saved.isFixed) ?? null);
    const limit = saved.board.length > LARGE_BOARD ? SHARE : Infinity;
    const kind = at < 0 ? 'crowded' : this.store.settings.store(SLOTS[at], saved, limit);
    return kind && { kind, key: SLOTS[Math.max(at, 0)].key };
  }

  remove(saved: SavedGame): void {
    this.store.settings.remove(SLOTS[this.#saves.indexOf(saved)]);
  }

  #find(place: string): SavedGame | undefined {
    return this.#all.find((one) => placeOf(one) === place);
  }

  get #all(): SavedGame[] {
    return this.#saves.filter((one) => one !== null);
  }
}
