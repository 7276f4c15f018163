import { BaseObject, Signal } from 'slotkit';
import type { SavedGame } from '../stored-formats.js';
import type { GameController } from './game-controller.js';
import type { LevelController } from './level-controller.js';
import { SOLID_FILL } from './level-sets.js';

/** What a command would throw away: the points of this level, or the whole game. */
type Loss = 'level' | 'game';

/** The player's commands that replace what is on the field. Each asks first if points would go. */
export class ProgressGuard extends BaseObject {
  static override className = 'ProgressGuard';

  /** A command is possible, and is about to be carried out or asked about. */
  readonly commandTaken = new Signal(this);
  /** Nothing happens unless `proceed()` follows. */
  readonly confirmationNeeded = new Signal(this);
  readonly proceeding = new Signal(this);
  #waiting: { loss: Loss; command: () => unknown } | undefined;

  constructor(
    private readonly game: GameController,
    private readonly levels: LevelController,
    parent: BaseObject | null = null,
  ) {
    super(parent);
  }

  get atStake(): Loss | undefined {
    return this.#waiting?.loss;
  }

  newGame(): void {
    this.#guard('game', () => this.levels.newGame());
  }

  playList(): void {
    this.#guard('game', () => this.levels.playList());
  }

  playSolidFill(): void {
    this.#guard('game', () => this.levels.playSet(SOLID_FILL));
  }

  restartLevel(): void {
    this.#guard('level', () => this.levels.restartLevel());
  }

  reloadLevel(): void {
    this.#guard('level', () => this.levels.reloadLevel());
  }

  goToLevel(number: number): void {
    const loss = this.game.startsAnewAt(number) ? 'game' : 'level';
    this.#guard(loss, () => this.levels.goToLevel(number));
  }

  /** A bad file is reported by `levels`, and raises no question. */
  async openFile(file: File | null): Promise<void> {
    const set = file && (await this.levels.read(file).catch(() => null));
    if (set) this.#guard('game', () => this.levels.playSet(set));
  }

  async continueFrom(save: SavedGame | undefined): Promise<void> {
    const set = save && (await this.levels.levelsOf(save));
    if (!save || !set) return;
    this.#guard('game', () => this.levels.playSet(set, { from: save.checkpoint, run: save.run }));
  }

  /** Carries out the command that was asked about. */
  proceed(): void {
    const command = this.#waiting?.command;
    this.#waiting = undefined;
    this.proceeding.emit();
    command?.();
  }

  #guard(loss: Loss, command: () => unknown): void {
    const { standing, isOver } = this.game;
    this.#waiting = { loss, command };
    this.commandTaken.emit();
    if (isOver || standing[loss === 'game' ? 'total' : 'score'] === 0) this.proceed();
    else this.confirmationNeeded.emit();
  }
}
