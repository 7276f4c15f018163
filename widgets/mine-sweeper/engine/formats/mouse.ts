import { applyMove, markMove, type Game, type Move } from '../game.js';
import { chordTargets, type TimedMove } from './replay.js';

/** Turns a recording's button events into moves on our rules, and plays them. */
export class Mouse {
  readonly moves: TimedMove[] = [];
  /** What letting go of the left button does. It is `spent` once the right one has chorded. */
  #left: 'up' | 'reveal' | 'chord' | 'spent' = 'up';
  #rightIsDown = false;

  constructor(
    readonly game: Game,
    private questionMarks: boolean,
  ) {}

  /** `code` is a RAWVF event code, and `cell` is null when the pointer is off the board. */
  handle(code: string, cell: number | null, ms: number): void {
    const action = this.#actionFor(code);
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

  #actionFor(code: string): 'reveal' | 'chord' | 'mark' | null {
    const left = this.#left;
    switch (code) {
      case 'lc':
      case 'sc':
        this.#left = code === 'lc' ? 'reveal' : 'chord';
        return null;
      case 'lr':
        this.#left = 'up';
        if (this.#rightIsDown || left === 'chord') return 'chord';
        return left === 'spent' ? null : 'reveal';
      case 'rc':
        this.#rightIsDown = true;
        return left === 'up' ? 'mark' : null;
      case 'rr':
        this.#rightIsDown = false;
        if (left === 'up') return null;
        this.#left = 'spent';
        return 'chord';
      case 'mt':
        this.questionMarks = !this.questionMarks;
        return null;
      default:
        return code === 'mr' ? 'chord' : null;
    }
  }
}
