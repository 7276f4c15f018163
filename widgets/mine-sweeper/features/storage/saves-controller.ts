import { BaseObject, connect, Signal, Timer } from 'slotkit';
import type { GameController } from '../../controllers/game-controller.js';
import { hasMoved, isFixed, isSameBoard, type Session } from '../../controllers/session.js';
import { isOver } from '../../engine/game.js';
import { LARGE_BOARD, SaveSlots } from './save-slots.js';
import { boardText, placeOf, saveOf, sessionOf } from './saved-game.js';
import type { StorageProblem, Store } from './store.js';
import { PASSED, WON, type SavedGame } from './stored-formats.js';

/**
 * Saves the game in play, and brings it back. A save belongs to the game that made it: one that
 * this game has only loaded is left alone until the player moves.
 */
export class SavesController extends BaseObject {
  static override className = 'SavesController';

  /** The game is saved again, after a time when it could not be. */
  readonly recovered = new Signal(this);
  /** Whether there is another unfinished game, for `goBack()`. */
  readonly otherGameChanged = new Signal<boolean>(this);
  /** A fixed board has come before the player's game, which is kept. */
  readonly gameSetAside = new Signal(this);
  /** The next move here will drop the oldest game, or has done so. */
  readonly crowded = new Signal<'roomNeeded' | 'oldestDropped'>(this);
  readonly #timer = new Timer(this);
  /** The `placeOf()` the save that the game in play stands on, and of one that is being loaded. */
  #held = '';
  #arriving = '';
  #isOwn = false;
  #hasFailed = false;
  /** The game that was left last. It is the first way back, and needs no storage. */
  #left: SavedGame | undefined;

  constructor(
    private readonly game: GameController,
    private readonly store: Store,
  ) {
    super(store);
    connect(this.#timer, 'timeout', this, 'saveGame');
  }

  /** Goes on with the latest game of this page. A game that has begun is left to go on. */
  restore(): void {
    const { board } = this.store.page;
    const latest = this.#read()
      .others.filter((one) => !this.store.isIn(PASSED, one.id))
      .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
      .find((one) => !board || one.board === boardText(board));
    if (latest && !this.game.dealer.hasBegun) this.#resume(latest);
    this.saveGame();
    this.noticeBoard();
  }

  saveMove(): void {
    if (this.#session.game.covers.length <= LARGE_BOARD) this.saveGame();
    else if (this.store.page.storageKey && !this.#timer.isActive) this.#timer.start(1000);
  }

  saveGame(): void {
    const session = this.#session;
    this.#timer.stop();
    if (!this.store.page.storageKey || !(this.#held || hasMoved(session))) return;
    const slots = this.#read();
    const isAssisted = slots.of(session.id).some((one) => one.isAssisted);
    if (isOver(session.game)) this.#finish(slots);
    else if (hasMoved(session)) this.#keep(slots);
    else this.#giveUp(slots, true);
    // Last, since its signal saves the game again.
    if (isAssisted) this.game.dealer.markAssisted();
  }

  /** Puts this game's own save back, if another tab has dropped it or passed it over. */
  putBack(): void {
    const [{ id }, slots] = [this.#session, this.#read()];
    const isMissing = !slots.held || this.store.isIn(PASSED, id);
    // The news of a win can come after the save has been put back.
    if (slots.held && this.store.isIn(WON, id)) slots.remove(slots.held);
    if (this.#isOwn && isMissing) this.saveGame();
    this.#announce();
  }

  /** Only its own player can give a game up. Their own comes before a fixed board's. */
  leaveGame(givesUp: boolean): void {
    const session = this.#session;
    if (!givesUp || this.#timer.isActive) this.saveGame();
    const slots = this.#read();
    const isKept = givesUp
      ? slots.held && !this.#isOwn
      : hasMoved(session) && !isOver(session.game);
    const isInLine = this.#arriving && slots.held;
    const isOutranked = isFixed(session.setup) && this.#left?.isFixed === false;
    if (isKept && !isInLine && !isOutranked) this.#left = this.#snapshot(slots);
    if (givesUp) this.#giveUp(slots, this.#isOwn);
    [this.#held, this.#arriving, this.#isOwn] = [this.#arriving, '', false];
  }

  noticeBoard(): void {
    if (this.#announce() && isFixed(this.#session.setup)) this.gameSetAside.emit();
  }

  /** Each call gives the next of the unfinished games, and the last is followed by the first. */
  goBack(): void {
    const other = this.#otherIn(this.#read());
    if (other) this.#resume(other);
  }

  forgetOther(): void {
    this.#left = undefined;
    this.#announce();
  }

  get #session(): Session {
    return this.game.dealer.session;
  }

  #read(): SaveSlots {
    return new SaveSlots(this.store, this.#held);
  }

  #otherIn(slots: SaveSlots): SavedGame | undefined {
    return this.#left && !this.store.isIn(WON, this.#left.id) ? this.#left : slots.others.at(0);
  }

  /** Returns whether there is another game. */
  #announce(): boolean {
    const [{ game, setup }, slots] = [this.#session, this.#read()];
    if (!isOver(game) && slots.nextToGo(isFixed(setup))) this.crowded.emit('roomNeeded');
    const hasOther = !!this.#otherIn(slots);
    this.otherGameChanged.emit(hasOther);
    return hasOther;
  }

  #snapshot({ held }: SaveSlots): SavedGame {
    const session = this.#session;
    const { board, setup, ownSetup, noGuess } = this.store.page;
    const ms = Math.max(this.game.elapsedMs, held && session.game.field ? held.ms : 0);
    const needsPageBoard = board && isSameBoard(session.setup, board);
    return saveOf(session, ms, (needsPageBoard ? setup : ownSetup) + noGuess);
  }

  /** Only a move makes a save this game's own, and only a move may drop another game for it. */
  #keep(slots: SaveSlots): void {
    const [store, saved] = [this.store, this.#snapshot(slots)];
    const isMove = placeOf(saved) !== this.#held;
    this.#isOwn ||= isMove;
    if (store.isIn(WON, saved.id)) {
      if (isMove) this.#fail({ kind: 'overtaken', key: WON.key });
      return;
    }
    const dropped = slots.nextToGo(saved.isFixed);
    if (!isMove && !slots.held) {
      const hasGoneOn = slots.of(saved.id).some((one) => placeOf(one).startsWith(this.#held));
      if (hasGoneOn || dropped || (!this.#isOwn && store.hasEnded(saved.id))) return;
    }
    const problem = slots.write(saved);
    if (problem) {
      this.#fail(problem);
      return;
    }
    this.#held = placeOf(saved);
    store.mark(PASSED, saved.id, false);
    if (this.#hasFailed) this.recovered.emit();
    this.#hasFailed = false;
    if (dropped) this.crowded.emit('oldestDropped');
  }

  /** A save that was only loaded stays, but no longer comes back by itself. */
  #giveUp(slots: SaveSlots, isOwn: boolean): void {
    if (slots.held && isOwn) slots.remove(slots.held);
    else if (slots.held) this.store.mark(PASSED, slots.held.id);
    this.#held = '';
  }

  /** A game has one result, so all its saves go. After a loss, an open tab puts its own back. */
  #finish(slots: SaveSlots): void {
    const { id, game } = this.#session;
    if (!this.#held) return;
    this.#held = '';
    // Before, so that a tab that misses its save sees why, and after, when a full store has room.
    if (game.status === 'won') this.store.mark(WON, id);
    for (const saved of slots.of(id)) slots.remove(saved);
    if (game.status === 'won') this.store.mark(WON, id);
  }

  #fail(problem: StorageProblem): void {
    this.#hasFailed = true;
    this.store.reportOnce(problem);
  }

  /** The game comes back paused, so that its clock waits for the player. */
  #resume(saved: SavedGame): void {
    const { dealer } = this.game;
    this.#arriving = placeOf(saved);
    if (this.#left && placeOf(this.#left) === this.#arriving) this.#left = undefined;
    const session = sessionOf(saved, (setup) => dealer.createSession(setup));
    dealer.load(session, saved.ms);
    this.game.pause();
    this.saveGame();
  }
}
