import { BaseObject, Signal } from 'slotkit';
import { freshSeed } from '../../common/engine/random.js';
import { Campaign, type Checkpoint } from '../engine/campaign.js';
import type { GameEvent } from '../engine/events.js';
import { STARTING_LIVES, type Game } from '../engine/game.js';
import type { Level } from '../engine/levels/level.js';
import type { SceneLoader } from '../engine/levels/scene-loader.js';
import type { ArkanoidStatus, Ending, LevelCard, Standing } from '../state.js';
import type { Run } from '../stored-formats.js';

/** Where a game begins: at a level, or at a saved game's checkpoint and in its run. */
export interface Start {
  readonly from: Partial<Checkpoint>;
  readonly run?: Run;
}

/** A level that has been read, and what to do with it. */
export interface Delivery extends LevelCard {
  /** `next` carries the points on. `jump` takes back those of an unfinished level. */
  readonly entry: 'next' | 'jump' | (Start & { seed: string });
  readonly loader: SceneLoader;
}

const BEFORE_ANY_GAME: Standing = {
  score: 0,
  highScore: 0,
  total: 0,
  lives: STARTING_LIVES,
  level: 1,
};

/** A game from its first level to its end: the status, the scores and the lives. */
export class GameController extends BaseObject {
  static override className = 'GameController';

  readonly statusChanged = new Signal<ArkanoidStatus>(this);
  readonly standingChanged = new Signal<Standing>(this);
  /** A game has begun, anew or from a save. The signals of its first level follow. */
  readonly begun = new Signal(this);
  /** Emitted whenever a level starts or starts over, with the rules' object for it. */
  readonly sceneBuilt = new Signal<Game>(this);
  /** Emitted after `sceneBuilt`, when the status and the standing are those of the new level. */
  readonly levelStarted = new Signal<LevelCard>(this);
  /** Emitted for every level but the last. */
  readonly levelCleared = new Signal(this);
  readonly ended = new Signal<Ending>(this);
  #campaign: Campaign | undefined;
  #delivery: Delivery | undefined;
  #run: Run = { id: '', cleared: [] };
  #hold: 'loading' | 'paused' | null = null;
  #announced: ArkanoidStatus = 'loading';
  #endedGame: Game | undefined;

  get status(): ArkanoidStatus {
    const status = this.#campaign?.status ?? 'cleared';
    return status === 'cleared' ? 'loading' : (this.#hold ?? status);
  }

  get standing(): Standing {
    const { score, highScore, total, lives, level } = this.#campaign ?? BEFORE_ANY_GAME;
    return { score, highScore, total, lives, level };
  }

  get run(): Run {
    return this.#run;
  }

  /** How things stood when this level began or, once it is cleared, how the next will begin. */
  get checkpoint(): Checkpoint | undefined {
    return this.isBetweenLevels ? this.#campaign?.nextCheckpoint : this.#campaign?.checkpoint;
  }

  get isOver(): boolean {
    return this.#campaign?.status === 'won' || this.#campaign?.status === 'lost';
  }

  /** The level on the field. */
  get level(): Level | undefined {
    return this.#delivery?.level;
  }

  get canSkip(): boolean {
    return this.#campaign?.canSkip ?? false;
  }

  /** Whether the level is done, and the game waits for the next one. */
  get isBetweenLevels(): boolean {
    return this.#campaign?.status === 'cleared';
  }

  /** A run goes only forward and ends with its win, so that no level counts twice. */
  startsAnewAt(number: number): boolean {
    return this.#campaign?.status === 'won' || number < this.standing.level;
  }

  /** Puts a level on the field. One that cannot be played throws, and changes nothing. */
  startLevel(delivery: Delivery): void {
    const { entry, level, number, count, loader } = delivery;
    let campaign = this.#campaign;
    if (typeof entry === 'object') {
      const { seed, run = { id: `${Date.now()}-${freshSeed()}`, cleared: [] } } = entry;
      const from = { ...entry.from, level: number, cleared: run.cleared };
      campaign = new Campaign(level, { levelCount: count, seed, loader, from });
      this.#run = run;
    } else if (campaign) {
      campaign.loader = loader;
      if (entry === 'next' && campaign.status !== 'lost') campaign.advance(level);
      else campaign.jumpTo(number, level);
    }
    this.#campaign = campaign;
    this.#delivery = delivery;
    if (typeof entry === 'object') this.begun.emit();
    this.#announceLevel();
  }

  /** Plays this level again, with the points and lives that it began with. */
  restartLevel(level = this.level, loader = this.#delivery?.loader): void {
    if (!this.#campaign || !this.#delivery || !level || !loader) return;
    this.#campaign.loader = loader;
    this.#campaign.restart(level);
    this.#delivery = { ...this.#delivery, level, loader };
    this.#announceLevel();
  }

  /** Wins the game, if the last level may be skipped. */
  skipLastLevel(): void {
    this.#campaign?.skipLastLevel();
    this.#hold = null;
    this.#announceStatus();
  }

  /** Stops play while a new game is fetched. If none comes, this one is left paused. */
  setLoading(isLoading: boolean): void {
    const afterwards = this.#campaign?.status === 'playing' ? 'paused' : null;
    this.#hold = isLoading ? 'loading' : afterwards;
    this.#announceStatus();
  }

  /** Does nothing unless the status is `playing`. */
  pause(): void {
    if (this.status === 'playing') this.#hold = 'paused';
    this.#announceStatus();
  }

  resume(): void {
    if (this.status === 'paused') this.#hold = null;
    this.#announceStatus();
  }

  togglePause(): void {
    if (this.status === 'paused') this.resume();
    else this.pause();
  }

  /** Passes on what an event of the rules means for the game as a whole. */
  follow(event: GameEvent): void {
    if ('score' in event || 'lives' in event) this.standingChanged.emit(this.standing);
    if (event.type === 'levelCleared') this.#countCleared();
    if (event.type === 'ballLaunched' || 'lives' in event || event.type === 'levelCleared') {
      this.#announceStatus();
    }
  }

  #countCleared(): void {
    const cleared = new Set([...this.#run.cleared, this.standing.level]);
    this.#run = { ...this.#run, cleared: [...cleared] };
    if (this.isBetweenLevels) this.levelCleared.emit();
  }

  #announceLevel(): void {
    if (!this.#campaign || !this.#delivery) return;
    this.#hold = null;
    this.sceneBuilt.emit(this.#campaign.game);
    this.standingChanged.emit(this.standing);
    this.#announceStatus();
    this.levelStarted.emit(this.#delivery);
  }

  #announceStatus(): void {
    const { status } = this;
    if (status === this.#announced) return;
    this.#announced = status;
    this.statusChanged.emit(status);
    if (status !== 'won' && status !== 'lost') return;
    // A game that was over before a failed load has had its ending.
    if (this.#endedGame === this.#campaign?.game) return;
    this.#endedGame = this.#campaign?.game;
    this.ended.emit({ won: status === 'won', total: this.standing.total });
  }
}
