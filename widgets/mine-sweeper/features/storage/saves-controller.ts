import { BaseObject, connect, Signal, Timer, type Setting } from 'slotkit';
import type { GameController } from '../../controllers/game-controller.js';
import { hasMoved, isFixed, type Session } from '../../controllers/session.js';
import { isOver } from '../../engine/game.js';
import { boardText, saveOf, sessionOf } from './saved-game.js';
import { SHARE, type StorageProblem, type Store } from './store.js';
import { SLOTS, type SavedGame } from './stored-formats.js';

/** A board of more cells takes long to write, so its moves are saved once a second at most. */
const LARGE_BOARD = 10_000;

type Slot = Setting<SavedGame | null>;

interface WaitingGame {
  readonly session: Session;
  readonly ms: number;
}

/**
 * Saves the game in play, and brings it back. Each game has a slot of its own, and a tab writes
 * only over the moves that it has seen there, so no tab harms what another has played.
 */
export class SavesController extends BaseObject {
  static override className = 'SavesController';

  /** The game is saved again, after a time when it could not be. */
  readonly recovered = new Signal(this);
  /** Whether there is another unfinished game, for `goBack()`. */
  readonly otherGameChanged = new Signal<boolean>(this);
  /** A fixed board has come before the player's game, which is kept. */
  readonly gameSetAside = new Signal(this);
  /** The oldest game has made room for this one. */
  readonly oldestDropped = new Signal(this);
  readonly #timer = new Timer(this);
  /** For each game's id, the moves that this tab last read or wrote. */
  readonly #seen = new Map<string, string>();
  #hasFailed = false;
  #other: WaitingGame | undefined;

  constructor(
    private readonly game: GameController,
    private readonly store: Store,
  ) {
    super(store);
    connect(this.#timer, 'timeout', this, 'saveGame');
  }

  /** Goes on with the latest game of this page. A game that has begun is left to go on. */
  restore(): void {
    const { session } = this.game.dealer;
    const { board, setup, ownSetup, noGuess } = this.store.page;
    const origins = [setup + noGuess, ownSetup + noGuess];
    const saves = SLOTS.flatMap((slot) => this.#read(slot) ?? [])
      .filter(({ id, origin }) => id !== session.id && origins.includes(origin))
      .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
    const hasBegun = hasMoved(session) || session.heldMove;
    const latest = saves.find((one) => !hasBegun && (!board || one.board === boardText(board)));
    const other = saves.find((one) => one !== latest);
    if (latest) this.#resume(this.#rebuild(latest));
    else this.saveGame();
    if (other) this.#setOther(this.#rebuild(other));
    this.noticeBoard();
  }

  saveMove(): void {
    if (this.game.dealer.session.game.covers.length <= LARGE_BOARD) this.saveGame();
    else if (this.store.page.storageKey && !this.#timer.isActive) this.#timer.start(1000);
  }

  saveGame(): void {
    this.#save(hasMoved(this.game.dealer.session) && !isOver(this.game.dealer.session.game));
  }

  /** A game that the player did not give up is kept. Their own comes before a fixed board's. */
  leaveGame(givesUp: boolean): void {
    const { session } = this.game.dealer;
    const ms = this.game.elapsedMs;
    const isKept = !givesUp && hasMoved(session) && !isOver(session.game);
    this.#save(isKept);
    const holdsOwnGame = this.#other && !isFixed(this.#other.session.setup);
    if (isKept && !(holdsOwnGame && isFixed(session.setup))) this.#setOther({ session, ms });
  }

  noticeBoard(): void {
    if (this.#other && isFixed(this.game.dealer.session.setup)) this.gameSetAside.emit();
  }

  goBack(): void {
    const other = this.#other;
    this.forgetOther();
    if (other) this.#resume(other);
  }

  forgetOther(): void {
    this.#setOther(undefined);
  }

  #save(isKept: boolean): void {
    const { game, store } = this;
    const { storageKey, setup, ownSetup, noGuess } = store.page;
    const { session } = game.dealer;
    this.#timer.stop();
    if (!storageKey || !(isKept || this.#seen.has(session.id))) return;
    const slot = SLOTS.find((one) => this.#read(one)?.id === session.id);
    const stored = slot && this.#read(slot);
    const isOvertaken = stored
      ? String(stored.moves) !== this.#seen.get(session.id)
      : store.hasEnded(session.id);
    // Only now, since its signal saves the game, which changes what this tab has seen.
    if (stored?.isAssisted) game.dealer.markAssisted();
    if (isOvertaken) {
      if (isKept) this.#fail({ kind: 'overtaken', key: (slot ?? SLOTS[0]).key });
    } else if (isKept) {
      const ms = Math.max(game.elapsedMs, session.game.field ? (stored?.ms ?? 0) : 0);
      const origin = (isFixed(session.setup) ? setup : ownSetup) + noGuess;
      this.#write(slot ?? this.#spareSlot(), saveOf(session, ms, origin), stored);
    } else if (slot) store.settings.remove(slot);
  }

  #read(slot: Slot): SavedGame | null {
    return this.store.settings.load(slot);
  }

  /** A fixed board never takes the place of a game of the player's own. */
  #write(slot: Slot, saved: SavedGame, held = this.#read(slot)): void {
    const limit = saved.board.length > LARGE_BOARD ? SHARE : Infinity;
    const dropsGame = held && held.id !== saved.id;
    const isCrowded = dropsGame && saved.isFixed && !held.isFixed;
    const kind = isCrowded ? 'crowded' : this.store.settings.store(slot, saved, limit);
    if (kind) {
      this.#fail({ kind, key: slot.key });
      return;
    }
    this.#seen.set(saved.id, String(saved.moves));
    if (this.#hasFailed) this.recovered.emit();
    this.#hasFailed = false;
    if (dropsGame) this.oldestDropped.emit();
  }

  #fail(problem: StorageProblem): void {
    this.#hasFailed = true;
    this.store.reportOnce(problem);
  }

  /** An empty slot, or else that of the oldest fixed board, or else that of the oldest game. */
  #spareSlot(): Slot {
    const worths = SLOTS.map((slot) => {
      const saved = this.#read(slot);
      return saved ? (saved.at ?? 0) + (saved.isFixed ? 0 : Date.now()) : -1;
    });
    return SLOTS[worths.indexOf(Math.min(...worths))];
  }

  #rebuild(saved: SavedGame): WaitingGame {
    this.#seen.set(saved.id, String(saved.moves));
    return {
      session: sessionOf(saved, (setup) => this.game.dealer.createSession(setup)),
      ms: saved.ms,
    };
  }

  /** The game comes back paused, so that its clock waits for the player. */
  #resume({ session, ms }: WaitingGame): void {
    if (isOver(session.game)) return;
    this.game.dealer.load(session, ms);
    this.game.pause();
    if (this.#other?.session.id === session.id) this.forgetOther();
  }

  #setOther(other: WaitingGame | undefined): void {
    this.#other = other;
    this.otherGameChanged.emit(!!other);
  }
}
