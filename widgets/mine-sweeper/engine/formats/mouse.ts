import { applyMove, markMove, OPEN, type Game, type Move } from '../game.js';
import { chordTargets, type TimedMove } from './replay.js';

/** Turns a recording's button events into moves on our rules, and plays them. */
export class Mouse {
  readonly moves: TimedMove[] = [];
  /** What letting go of the left button does. It is `spent` once the right one has chorded. */
  #left: 'up' | 'reveal' | 'chord' | 'spent' = 'up';
  #rightIsDown = false;
  #middleIsDown = false;

  constructor(
    readonly game: Game,
    private questionMarks: boolean,
    /** Whether a left click on an open cell is a chord. */
    private readonly superClick: boolean,
  ) {}

  /** `code` is a RAWVF event code, and `cell` is null when the pointer is off the board. */
  handle(code: string, cell: number | null, ms: number): void {
    const action = this.#actionFor(code, cell !== null && this.game.covers[cell] === OPEN);
    if (!action || cell === null) return;
    const play = (move: Move): void => {
      applyMove(this.game, move);
      this.moves.push({ ...move, ms });
    };
    if (action === 'chord') {
      // The recorded chord opened question marks. Ours does so once they are gone.
      for (const other of chordTargets(this.game, cell).questioned) {
        play({ kind: 'unmark', cell: other });
      }
    }
    play(
      action === 'mark' ? markMove(this.game, cell, this.questionMarks) : { kind: action, cell },
    );
  }

  /** A release with no press before it does nothing. */
  #actionFor(code: string, isOnOpenCell: boolean): 'reveal' | 'chord' | 'mark' | null {
    const [left, rightWasDown, middleWasDown] = [this.#left, this.#rightIsDown, this.#middleIsDown];
    switch (code) {
      case 'lc':
      case 'sc':
        this.#left = code === 'lc' ? 'reveal' : 'chord';
        return null;
      case 'lr':
        this.#left = 'up';
        if (left === 'up') return null;
        if (rightWasDown || left === 'chord') return 'chord';
        if (left === 'spent') return null;
        return this.superClick && isOnOpenCell ? 'chord' : 'reveal';
      case 'rc':
        this.#rightIsDown = true;
        return left === 'up' ? 'mark' : null;
      case 'rr':
        this.#rightIsDown = false;
        if (left === 'up' || !rightWasDown) return null;
        this.#left = 'spent';
        return 'chord';
      case 'mc':
      case 'mr':
        this.#middleIsDown = code === 'mc';
        return code === 'mr' && middleWasDown ? 'chord' : null;
      case 'mt':
        this.questionMarks = !this.questionMarks;
        return null;
      default:
        return null;
    }
  }
}
