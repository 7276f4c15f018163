import { BaseObject, connect, Signal, Timer } from 'slotkit';
import { applyMove, shownAt, type Changes, type Game } from '../../engine/game.js';
import type { BoardModel } from '../../board-model.js';
import type { Recording, ReplayState } from '../model.js';
import { playedGame } from '../played-game.js';

const TICK_MS = 40;

/** Plays a recorded game on a board of its own. */
export class ReplayController extends BaseObject {
  static override className = 'ReplayController';

  readonly boardReset = new Signal<BoardModel>(this);
  readonly cellsChanged = new Signal<Changes>(this);
  readonly stateChanged = new Signal<ReplayState>(this);

  readonly #recording: Recording;
  readonly #timer = new Timer(this);
  #game: Game;
  /** How many moves have been played. */
  #played = 0;
  #ms = 0;
  #speed = 1;
  #lastTick = 0;

  constructor(recording: Recording, parent: BaseObject) {
    super(parent);
    this.#recording = recording;
    this.#game = playedGame(recording.field, []);
    connect(this.#timer, 'timeout', this, 'tick');
  }

  /** From the end, it plays from the start again. */
  togglePlay(): void {
    if (this.#timer.isActive) this.#timer.stop();
    else {
      if (this.#played === this.#recording.moves.length) this.seek(0);
      this.#lastTick = performance.now();
      this.#timer.start(TICK_MS);
    }
    this.#publish();
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
  }

  stepBack(): void {
    this.#timer.stop();
    this.seek(this.#played - 1);
  }

  stepOn(): void {
    this.#timer.stop();
    this.seek(this.#played + 1);
  }

  /** Shows the board as it was after this many moves. */
  seek(played: number): void {
    const { field, moves } = this.#recording;
    const past = moves.slice(0, Math.max(played, 0));
    const game = (this.#game = playedGame(field, past));
    const { rows, cols, mines } = field;
    this.#played = past.length;
    this.#ms = Math.max(past.at(-1)?.ms ?? 0, 0);
    this.boardReset.emit({ rows, cols, mines, shownAt: (cell) => shownAt(game, cell) });
    this.#publish();
  }

  tick(): void {
    const { moves, ms } = this.#recording;
    const now = performance.now();
    this.#ms += (now - this.#lastTick) * this.#speed;
    this.#lastTick = now;
    while (this.#played < moves.length && moves[this.#played].ms <= this.#ms) {
      this.cellsChanged.emit(applyMove(this.#game, moves[this.#played++]));
    }
    if (this.#played === moves.length) {
      this.#ms = ms;
      this.#timer.stop();
    }
    this.#publish();
  }

  #publish(): void {
    const { moves } = this.#recording;
    this.stateChanged.emit({
      played: this.#played,
      total: moves.length,
      ms: this.#ms,
      isPlaying: this.#timer.isActive,
      status: this.#game.status,
      lastCell: this.#played > 0 ? moves[this.#played - 1].cell : -1,
    });
  }
}
