import {
  applyMove,
  canReveal,
  createGame,
  isOver,
  markMove,
  OPEN,
  type Game,
  type Move,
} from '../game.js';
import { placeOf } from '../grid.js';
import { fieldToRows } from '../minefield.js';
import { chordTargets, resultOf, type Replay } from './replay.js';

/** The events of one click: left, middle or right. */
const BUTTONS = { reveal: ['lc', 'lr'], chord: ['mc', 'mr'], mark: ['rc', 'rr'] };
const SQUARE_SIZE = 16;

const seconds = (ms: number): string => (ms / 1000).toFixed(3);

/**
 * Writes a game as RAWVF, which reads back with the same board, result and time. `ms` is the time
 * so far of an unfinished game; a finished one ends with its last move.
 */
export function writeRawvf({ field, moves, ms }: Omit<Replay, 'result'>): string {
  const game = createGame(field);
  const questionMarks = moves.some((move) => move.kind === 'question');
  const events: string[] = [];
  let now = 0;
  const record = (code: string, cell: number): void => {
    const { row, col } = placeOf(field, cell);
    const [x, y] = [col, row].map((index) => (index + 0.5) * SQUARE_SIZE);
    events.push(`${seconds(now)} ${code} ${col + 1} ${row + 1} (${x} ${y})`);
  };
  for (const move of moves) {
    if (isOver(game)) break;
    now = move.ms;
    for (const click of clicksFor(game, move, questionMarks)) {
      applyMove(game, click);
      const button = click.kind === 'reveal' || click.kind === 'chord' ? click.kind : 'mark';
      for (const code of BUTTONS[button]) record(code, click.cell);
    }
  }
  if (!isOver(game)) {
    // A last movement carries the clock on to the time so far.
    now = Math.max(now, ms);
    record('mv', 0);
  }
  const status = { won: ['Status: Won'], lost: ['Status: Lost'], unfinished: [] }[resultOf(game)];
  return [
    'RawVF_Version: Rev5',
    'Program: Tiptoe',
    `Width: ${field.cols}`,
    `Height: ${field.rows}`,
    `Mines: ${field.mines}`,
    `Marks: ${questionMarks ? 'On' : 'Off'}`,
    `Time: ${seconds(now)}`,
    ...status,
    'Board:',
    ...fieldToRows(field).map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events,
    '',
  ].join('\n');
}

/** The clicks that make this move in other programs. Play each before asking for the next. */
function* clicksFor(game: Game, move: Move, questionMarks: boolean): Generator<Move> {
  const { kind, cell } = move;
  if (kind === 'reveal' || kind === 'chord') {
    const { closed, questioned } = chordTargets(game, cell);
    if (kind === 'reveal' || questioned.length === 0) {
      yield move;
      return;
    }
    // Their chord would open the question marks, so click the other cells one by one, mines last.
    const mineIn = (other: number): number => game.field?.layout[other] ?? 0;
    for (const other of closed.sort((a, b) => mineIn(a) - mineIn(b))) {
      if (canReveal(game, other)) yield { kind: 'reveal', cell: other };
    }
  } else if (game.covers[cell] !== OPEN) {
    for (let click: Move | undefined; click?.kind !== kind;) {
      yield (click = markMove(game, cell, questionMarks));
    }
  }
}
