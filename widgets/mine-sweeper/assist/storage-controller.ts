import { BaseObject, connect, Signal, Timer, type Setting } from 'slotkit';
import { freshSeed } from '../../common/engine/random.js';
import { applyMove, isOver, layMines } from '../engine/game.js';
import type { Size } from '../engine/grid.js';
import { fieldToRows, readField } from '../engine/minefield.js';
import type { GameController } from '../game-controller.js';
import type { Store } from './store.js';
import {
  NO_GUESS,
  OVERLAY,
  SAVED_GAME,
  SIZE,
  type Choice,
  type SavedGame,
} from './stored-formats.js';

/** What the element's attributes say now. */
export interface PageSettings {
  readonly storageKey: string;
  /** The attributes that choose the board, as one text. */
  readonly setup: string;
  readonly noGuess: string;
}

/** A board of more cells takes long to write, so its moves are saved once a second at most. */
const LARGE_BOARD = 10_000;

/** Saves the game in progress and the player's settings, and brings them back. */
export class StorageController extends BaseObject {
  static override className = 'StorageController';

  readonly overlayRestored = new Signal<boolean>(this);
  readonly #timer = new Timer(this);
  /** Tells this game's save from that of another tab. */
  #gameId = freshSeed();

  constructor(
    private readonly game: GameController,
    private readonly store: Store,
    private readonly page: () => PageSettings,
  ) {
    super(store);
    connect(this.#timer, 'timeout', this, 'saveGame');
  }

  /** Under a new storage key, brings back what it holds. A game that has begun is left to go on. */
  followKey(): void {
    const { game, store } = this;
    const { storageKey, setup, noGuess } = this.page();
    if (storageKey === store.key) return;
    store.setKey(storageKey);
    game.noGuess = this.#chosen(NO_GUESS, noGuess) ?? game.noGuess;
    const [size, saved] = [this.#chosen(SIZE, setup), store.read(SAVED_GAME)];
    if (game.session.moves.length > 0 || game.session.heldMove) this.saveGame();
    else {
      if (size) game.play({ rows: size.rows, cols: size.cols, mines: size.mines });
      if (saved?.origin === setup + noGuess) this.#restore(saved);
    }
    if (this.#chosen(OVERLAY, '')) this.overlayRestored.emit(true);
  }

  saveSize(value: Size): void {
    this.store.write(SIZE, { origin: this.page().setup, value });
  }

  saveNoGuess(value: boolean): void {
    this.store.write(NO_GUESS, { origin: this.page().noGuess, value });
  }

  saveOverlay(value: boolean): void {
    this.store.write(OVERLAY, { origin: '', value });
  }

  saveMove(): void {
    if (this.game.session.game.covers.length <= LARGE_BOARD) this.saveGame();
    else if (!this.#timer.isActive) this.#timer.start(1000);
  }

  saveGame(): void {
    this.#timer.stop();
    const { storageKey, setup, noGuess } = this.page();
    const { size, session, elapsedMs } = this.game;
    const { game, moves, clicks, isAssisted, isNoGuess = false } = session;
    if (!storageKey || storageKey !== this.store.key) return;
    if (moves.length === 0 || isOver(game)) {
      this.#removeOwnGame();
      return;
    }
    this.store.write(SAVED_GAME, {
      ...size,
      id: this.#gameId,
      origin: setup + noGuess,
      board: game.field ? fieldToRows(game.field).join('/') : '',
      isFixed: 'layout' in session.setup,
      isAssisted,
      isNoGuess,
      moves: moves.map(({ kind, cell, ms }) => [kind, cell, ms]),
      clicks,
      ms: elapsedMs,
    });
  }

  /** For when another game has taken this one's place. */
  forgetGame(): void {
    this.#removeOwnGame();
    this.#gameId = freshSeed();
  }

  #removeOwnGame(): void {
    const { store } = this;
    // A page that moves on to another key leaves the old one's game for later.
    if (this.page().storageKey !== store.key) return;
    if (store.read(SAVED_GAME)?.id === this.#gameId) store.remove(SAVED_GAME);
  }

  #chosen<T>(setting: Setting<Choice<T> | null>, origin: string): T | undefined {
    const choice = this.store.read(setting);
    return choice?.origin === origin ? choice.value : undefined;
  }

  /** The game comes back paused, so that its clock waits for the player. */
  #restore(saved: SavedGame): void {
    const { rows, cols, mines, clicks, isAssisted, isNoGuess } = saved;
    const field = saved.board ? readField(saved.board) : null;
    const { setup, game } = this.game.createSession(
      field && saved.isFixed ? field : { rows, cols, mines },
    );
    const moves = saved.moves.map(([kind, cell, ms]) => ({ kind, cell, ms }));
    if (field) layMines(game, field);
    for (const move of moves) applyMove(game, move);
    if (isOver(game)) return;
    this.game.load({ setup, game, moves, clicks, isAssisted, isNoGuess }, saved.ms);
    this.#gameId = saved.id;
    this.game.pause();
  }
}
