import { BaseObject, Signal } from 'slotkit';
import { isOver, positionOf } from '../../engine/game.js';
import { cellAt } from '../../engine/grid.js';
import type { Verdict } from '../../engine/solver/verdict.js';
import type { GameController } from '../../controllers/game-controller.js';
import type { MoveReport } from '../../model.js';
import type { Advice } from '../model.js';
import { fatalCell, playedGame } from '../played-game.js';
import { Solver } from '../solver/solver.js';

/** Asks the solver about the game, and shows it only what the player sees. */
export class HintController extends BaseObject {
  static override className = 'HintController';

  /** `null` when the position has changed, and the hint no longer holds. */
  readonly hintChanged = new Signal<Advice | null>(this);
  /** The chance of a mine in each cell, NaN where it is unknown, or `null` for no overlay. */
  readonly chancesChanged = new Signal<Float64Array | null>(this);

  readonly hintSolver = new Solver(this);
  readonly overlaySolver = new Solver(this);
  #hasOverlay = false;
  #pendingHint: Promise<Advice | null> | undefined;

  constructor(private readonly game: GameController) {
    super(game);
  }

  /** Resolves to `null` if the game is paused or over, or moves on before the hint is found. */
  hint(): Promise<Advice | null> {
    const pending = (this.#pendingHint ??= this.#findHint());
    return pending.finally(() => {
      if (this.#pendingHint === pending) this.#pendingHint = undefined;
    });
  }

  withdrawHint(): void {
    this.#pendingHint = undefined;
    this.hintSolver.cancel();
    this.hintChanged.emit(null);
  }

  setOverlay(hasOverlay: boolean): void {
    this.#hasOverlay = hasOverlay;
    this.startOver();
  }

  /** For a board that has changed as a whole. */
  startOver(): void {
    this.chancesChanged.emit(null);
    void this.#countChances();
  }

  /** Marks tell the solver nothing, so only an opened cell changes the chances. */
  followMove({ kind, changed }: MoveReport): void {
    if (isOver(this.game.dealer.session.game)) this.startOver();
    else if (changed > 0 && (kind === 'reveal' || kind === 'chord')) void this.#countChances();
  }

  /** The chances of the move before may stand for a moment, but no longer. */
  dropStaleChances(progress: number | null): void {
    if (progress === 0) this.chancesChanged.emit(null);
  }

  /** Finds out whether a lost game had a safe cell left. */
  async judge(): Promise<Verdict | undefined> {
    const { session } = this.game.dealer;
    const { field, status, mines } = session.game;
    if (!field || status !== 'lost') return undefined;
    const before = positionOf(playedGame(field, session.moves.slice(0, -1)));
    return this.hintSolver.run('verdictFor', before, mines, fatalCell(session));
  }

  async #findHint(): Promise<Advice | null> {
    const { session } = this.game.dealer;
    const { game } = session;
    if (this.game.status === 'paused' || isOver(game) || session.heldMove) return null;
    const middle = cellAt(game, { row: game.rows >> 1, col: game.cols >> 1 });
    const hint = game.field
      ? await this.hintSolver.run('hintFor', positionOf(game), game.mines)
      : ({ kind: 'first', cell: middle } as const);
    if (!hint) return null;
    if (hint.kind !== 'first') this.game.dealer.markAssisted();
    this.hintChanged.emit(hint);
    return hint;
  }

  async #countChances(): Promise<void> {
    const { game } = this.game.dealer.session;
    this.overlaySolver.cancel();
    if (!this.#hasOverlay || !game.field || isOver(game)) return;
    this.game.dealer.markAssisted();
    const chances = await this.overlaySolver.run('chancesFor', positionOf(game), game.mines);
    if (chances) this.chancesChanged.emit(chances);
  }
}
