import { BaseObject, Signal } from 'slotkit';
import type { GameEvent } from '../engine/events.js';
import { FrameClock } from '../engine/frame-clock.js';
import type { Game } from '../engine/game.js';
import type { ArkanoidStatus } from '../state.js';

/** Runs one level in real time: its slots take the player's moves, and its signals tell the rest. */
export class PlayController extends BaseObject {
  static override className = 'PlayController';

  /** Emitted for each thing that happens, in order. */
  readonly happened = new Signal<GameEvent>(this);
  /** Emitted once a frame, after its events, for the views to read positions. */
  readonly advanced = new Signal<Game>(this);
  /** Whether `advance()` should be called for each frame of the display. */
  readonly framesWanted = new Signal<boolean>(this);
  readonly #clock = new FrameClock();
  #game: Game | undefined;
  #isRunning = false;
  #pace = 1;
  #targetX: number | null = null;
  #held = { direction: 0, fire: false };
  /** A press counts for one frame even if it ends before that frame comes. */
  #tapped = { direction: 0, fire: false };

  get game(): Game | undefined {
    return this.#game;
  }

  setGame(game: Game): void {
    this.#game = game;
    this.#targetX = null;
    this.advanced.emit(game);
  }

  /** Time passes only while the status is `ready` or `playing`. */
  setStatus(status: ArkanoidStatus): void {
    this.#isRunning = status === 'ready' || status === 'playing';
    this.#tapped = { direction: 0, fire: false };
    if (!this.#isRunning) this.#targetX = null;
    this.framesWanted.emit(this.#isRunning);
  }

  setPace(pace: number): void {
    this.#pace = pace;
  }

  /** -1 moves the paddle left, 1 moves it right, and 0 stops it. */
  steer(direction: number): void {
    this.#held.direction = direction;
    if (direction === 0) return;
    this.#tapped.direction = direction;
    this.#targetX = null;
    if (this.#isRunning) this.framesWanted.emit(true);
  }

  /** Sends the paddle's centre to `x`, in the field's units. A game at rest ignores it. */
  aim(x: number): void {
    if (!this.#isRunning) return;
    this.#targetX = x;
    this.framesWanted.emit(true);
  }

  setFiring(isFiring: boolean): void {
    this.#held.fire = isFiring;
    this.#tapped.fire ||= isFiring;
  }

  /** Lets the ball go at once, without waiting for a frame. */
  launch(): void {
    const game = this.#game;
    if (game?.balls.some((ball) => ball.heldAt !== null)) this.#step(game, true);
  }

  /** Plays one frame of `ms` milliseconds. */
  advance(ms: number): void {
    const game = this.#game;
    const steps = this.#clock.advance(ms);
    if (!game || steps === 0) return;
    const paddleBefore = game.paddle.x;
    for (let step = 0; step < steps; step++) this.#step(game, false);
    this.#tapped = { direction: 0, fire: false };
    this.advanced.emit(game);
    // A game that only waits for its player costs the page nothing.
    if (game.status === 'ready' && game.paddle.x === paddleBefore) this.framesWanted.emit(false);
  }

  #step(game: Game, launch: boolean): void {
    if (!this.#isRunning) return;
    game.pace = this.#pace;
    const events = game.step({
      direction: this.#held.direction || this.#tapped.direction,
      targetX: this.#targetX,
      fire: this.#held.fire || this.#tapped.fire,
      launch,
    });
    for (const event of events) this.happened.emit(event);
  }
}
