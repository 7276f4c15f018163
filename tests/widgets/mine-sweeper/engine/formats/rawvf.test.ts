import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../../../../widgets/mine-sweeper/engine/formats/read-file.js';
import { resultOf } from '../../../../../widgets/mine-sweeper/engine/formats/replay.js';
import { writeRawvf } from '../../../../../widgets/mine-sweeper/engine/formats/write-rawvf.js';
import {
  applyMove,
  createGame,
  isOver,
  positionOf,
} from '../../../../../widgets/mine-sweeper/engine/game.js';
import { generateBoard, parseReplay } from '../../../../../widgets/mine-sweeper/engine/index.js';
import { fieldFromRows } from '../../../../../widgets/mine-sweeper/engine/minefield.js';
import { check, moveLists, setups } from '../support.js';

const HEAD = 'Width: 3\nHeight: 3\nMines: 2\nMarks: On\nBoard:\n*00\n000\n00*\nEvents:\n';

/** Writes events such as "lc4 lr4", a code and a cell each, one second apart. */
const recording = (events) =>
  HEAD +
  [...events.matchAll(/(\w\w)(\d+)/g)]
    .map(
      ([, code, cell], second) =>
        `${second}.00 ${code} (${(cell % 3) * 16} ${Math.floor(cell / 3) * 16})\n`,
    )
    .join('');

function positionAfter({ field, moves }) {
  const game = createGame(field);
  for (const move of moves) applyMove(game, move);
  return positionOf(game).join('/');
}

describe('reading', () => {
  const flagged = 'lc3 lr3 rc0 rr0';
  test.each([
    ['left, right, left up', `${flagged} lc3 rc3 lr3 rr2`, 'F1./12./01.'],
    ['left, right, right up', `${flagged} lc3 rc3 rr3 lr2`, 'F1./12./01.'],
    ['the middle button', `${flagged} mc3 mr3`, 'F1./12./01.'],
    ['Shift and left', `${flagged} sc3 lr3`, 'F1./12./01.'],
    ['a flag that goes on into a chord', 'lc3 lr3 rc0 lc3 lr3 rr3', 'F1./12./01.'],
    ['a chord over a question mark', `${flagged} rc1 rr1 rc1 rr1 mc3 mr3`, 'F1./12./01.'],
    ['a left click on a number', `${flagged} lc3 lr3`, 'F../1../...'],
    ['question marks switched off', 'mt0 rc0 rr0 rc0 rr0 rc1 rr1', '.F./.../...'],
    ['a left release with no press', 'lr3 rc0 lr3 rr0', 'F../.../...'],
    ['a middle release with no press', `${flagged} mr3`, 'F../1../...'],
    ['a right release with no press', `${flagged} lc3 rr3 lr1`, 'F1./1../...'],
    ['a release off the board', 'lc3 lr9', '.../.../...'],
  ])('%s plays as it did in the recording', (_, events, position) => {
    expect(positionAfter(readFile(recording(events)))).toBe(position);
  });

  test.each([
    ['On', 'F1./12./01.'],
    ['Off', 'F../1../...'],
  ])('with SuperClick %s, a left click on a number leaves %s', (value, position) => {
    const text = `SuperClick: ${value}\n${recording(`${flagged} lc3 lr3`)}`;
    expect(positionAfter(readFile(text))).toBe(position);
  });

  test('a switch of question marks needs no position', () => {
    const text = recording('mt0 rc0 rr0 rc0 rr0').replace('mt (0 0)', 'mt');
    expect(positionAfter(readFile(text))).toBe('.../.../...');
  });

  test('a game of left clicks that chord is a win', () => {
    const url = new URL('../fixtures/super-click.rawvf', import.meta.url);
    expect(parseReplay(readFileSync(url))).toMatchObject({ result: 'won', ms: 2500 });
  });

  test.each([
    ['lc2 lr2 lc6 lr6 mv1', 'won', 3000],
    ['lc2 lr2 lc0 lr0 mv1', 'lost', 3000],
    ['lc2 lr2 mv1', 'unfinished', 2000],
  ])('the events "%s" give the result and the time', (events, result, ms) => {
    expect(parseReplay(recording(events))).toEqual({ board: ['*..', '...', '..*'], result, ms });
  });

  const won = recording('lc2 lr2 lc6 lr6');
  test.each([
    ['CR CR LF', won.replaceAll('\n', '\r\r\n')],
    ['a BOM and capitals', Buffer.from(`\uFEFF${won.toUpperCase()}`)],
    ['UTF-16', Buffer.from(`\uFEFF${won}`, 'utf16le')],
    ['blank lines and spaces', won.replaceAll('\n', ' \n\n\t')],
    ['no Events line', won.replace('Events:', '')],
    ['no Board line', won.replace('Board:', '')],
    ['no size and no mine count', won.slice(won.indexOf('Marks'))],
    ['no header at all', won.slice(won.indexOf('*')).replace('Events:', 'start')],
    ['empty header values', won.replace('Mines: 2', 'Mines:\nRAW_Time:   ')],
    ['scrolling', won.replace('2.00 lc', '1.50 sx 16\n1.50 sy -4\n1.60 sx (16 0)\n2.00 lc')],
    [
      'the remarks of the reference tool',
      won.replace('Board:\n', '').replace(
        '2.00 lc',
        `Cell pressed 1 1
        Cell released (it is a Questionmark) 1 1
        Cell opened (Number 1) 2 1
        Flag removed 1 1
        1.000 Solved 3BV: 1 of 2
        2.00 lc`,
      ),
    ],
    ['decimal commas', won.replaceAll('.00', ',00')],
    ['remarks', won.replace('Events:', 'Events:\n0.000 start\npressed 3 1')],
  ])('%s makes no difference', (_, input) => {
    expect(parseReplay(input)).toEqual(parseReplay(won));
  });

  test.each([
    [won.slice(0, 20), 'truncated'],
    [won.slice(0, won.indexOf('000')), 'truncated'],
    [won.slice(0, -4), 'truncated'],
    [`Status: Won\n${recording('lc2 lr2')}`, 'truncated'],
    [`Time: 9.5\n${recording('lc2 lr2')}`, 'truncated'],
    [`Status: Lost\n${won}`, 'wrong-result'],
    [won.replace('Mines: 2', 'Mines: 3'), 'contradiction'],
    [won.replace('Height: 3', 'Height: 4'), 'contradiction'],
    [won.replace('Width: 3', 'Width: wide'), 'missing-header'],
    [won.replace(/Board:[^E]*/, ''), 'missing-header'],
    [won.replace('1.00 lr', '1.00 zz'), 'bad-line'],
    [won.replace('1.00', '9.00'), 'time-backwards'],
  ])('a bad replay is refused with a code for its cause (%#)', (input, code) => {
    expect(() => parseReplay(input)).toThrow(expect.objectContaining({ code }));
  });
});

describe('writing', () => {
  test('a chord beside a question mark leaves it closed in other programs too', () => {
    const moves = Object.entries({ reveal: 3, flag: 0, question: 1, chord: 3 }).map(
      ([kind, cell]) => ({ kind, cell, ms: 0 }),
    );
    const text = writeRawvf({ field: fieldFromRows(['*..', '...', '..*']), moves, ms: 0 });
    expect([text.includes(' mc '), positionAfter(readFile(text))]).toEqual([false, 'F?./12./01.']);
  });

  test('any game reads back with the same board, result, time and position', () => {
    check(
      fc.property(setups(6, 0.25), moveLists, (setup, anyMoves) => {
        const board = generateBoard(setup);
        const game = createGame(fieldFromRows(board));
        const moves = [];
        for (const { kind, cell } of anyMoves) {
          if (isOver(game)) break;
          moves.push({ kind, cell: cell % game.covers.length, ms: moves.length * 137 });
          applyMove(game, moves.at(-1));
        }
        const ms = isOver(game) ? moves.at(-1).ms : 60_001;
        const text = writeRawvf({ field: game.field, moves, ms });
        expect(parseReplay(text)).toEqual({ board, result: resultOf(game), ms });
        // A chord that is written as single clicks stops at the first of its mines.
        const alike = (position) => position.replaceAll('X', '*');
        expect(alike(positionAfter(readFile(text)))).toBe(alike(positionOf(game).join('/')));
      }),
      1000,
    );
  });
});
