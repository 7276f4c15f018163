import { createGame, isOver } from '../game.js';
import type { Grid } from '../grid.js';
import { InputError } from '../input-error.js';
import { fieldFromRows, type Minefield } from '../minefield.js';
import { Mouse } from './mouse.js';
import { checkStated, truncated } from './refusals.js';
import { resultOf, type Replay } from './replay.js';

type Header = Map<string, string>;

/** Seconds, a code, perhaps a column and a row, the pixels, and perhaps the buttons held. */
const MOUSE_EVENT =
  /^(-?\d{1,9}(?:[.,]\d+)?) ([lrm][cr]|sc|mv|mt)(?: (-?\d+) (-?\d+))? ?\( ?(-?\d+) (-?\d+) ?\)(?: ?\([a-z ]*\))?$/;
/** A scroll, or a switch of question marks that gives no position. */
const PLACELESS_EVENT = /^(-?\d{1,9}(?:[.,]\d+)?) (mt$|s[xy]\b)/;
/**
 * Lines that only repeat what the buttons did, such as `0.000 start`, `flag 28 12`,
 * `cell opened (number 1) 4 1` or `0.210 solved 3bv: 2 of 28`.
 */
const REMARK =
  /^(?:events ?:|(?:-?[\d.,]+ )?(?:[a-z]{3}\w*(?: removed)?(?: \d+ \d+)?|cell .* \d+ \d+|solved 3bv: \d+ of \d+)|)$/;
const SQUARE_SIZE = 16;
/** Recorders' clocks jitter, and some headers count from 1. */
const CLOCK_SLACK_MS = 1100;

const toMs = (seconds: string): number => Math.round(parseFloat(seconds.replace(',', '.')) * 1000);

/** A replay has a line of its header or, since none is mandatory, a mouse event. */
export const looksLikeRawvf = (text: string): boolean =>
  /^[ \t]*((rawvf_version|program|width|height|mines|board|events)[ \t]*:|-?\d+[.,]\d+[ \t]+[lrms][crv]\b)/im.test(
    text,
  );

/** Reads a RAWVF replay by playing it: the result and the time come from the events. */
export function readRawvf(text: string): Replay {
  const tidy = text
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .trimEnd();
  const lines = tidy.split('\n').map((line) => line.trim());
  // Some programs leave out the `Board:` line, and some the `Events:` line.
  const headerEnd = lines.findIndex((line) => /^(board ?:|[0*]+)$/.test(line));
  if (headerEnd < 0) throw lines.includes('events:') ? missing('Board') : truncated('RAWVF');
  const boardAt = lines[headerEnd].startsWith('board') ? headerEnd + 1 : headerEnd;
  const eventsAt = lines.findIndex((line, at) => at >= boardAt && /[ :]|^[a-z]{3}/.test(line));
  if (eventsAt < 0) throw truncated('RAWVF');

  const header = readHeader(lines.slice(0, headerEnd));
  const field = readBoard(lines.slice(boardAt, eventsAt), header);
  const isOn = (name: string): boolean => /^(on|1|true|yes)$/.test(header.get(name) ?? '');
  const mouse = new Mouse(createGame(field), isOn('marks'), isOn('superclick'));
  const ms = playEvents(lines, eventsAt, mouse, Number(header.get('squaresize')) || SQUARE_SIZE);
  const replay = { field, moves: mouse.moves, result: resultOf(mouse.game), ms };
  checkEnding(replay, header);
  return replay;
}

function missing(name: string): InputError {
  return new InputError('missing-header', { name }, `The RAWVF header has no valid ${name} line.`);
}

function readHeader(lines: string[]): Header {
  const header: Header = new Map();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon > 0) header.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
  }
  return header;
}

function readBoard(lines: string[], header: Header): Minefield {
  const field = fieldFromRows(lines.filter(Boolean).map((line) => line.replaceAll('0', '.')));
  const found = { Width: field.cols, Height: field.rows, Mines: field.mines };
  for (const [name, value] of Object.entries(found)) {
    const stated = header.get(name.toLowerCase());
    // No header is mandatory: the board itself has the figures.
    if (!stated) continue;
    if (!/^\d+$/.test(stated)) throw missing(name);
    checkStated(name, Number(stated), value);
  }
  return field;
}

/** Returns the time of the event that ends the game, or else of the last one. */
function playEvents(lines: string[], start: number, mouse: Mouse, squareSize: number): number {
  let now = -Infinity;
  for (let line = start + 1; line <= lines.length && !isOver(mouse.game); line++) {
    const event = MOUSE_EVENT.exec(lines[line - 1]) ?? PLACELESS_EVENT.exec(lines[line - 1]);
    if (event) {
      const [, seconds, code, ...where] = event;
      if (toMs(seconds) < now - CLOCK_SLACK_MS) {
        throw new InputError(
          'time-backwards',
          { line },
          `The time runs backwards in line ${line}.`,
        );
      }
      now = Math.max(now, toMs(seconds));
      mouse.handle(code, cellUnder(mouse.game, where.map(Number), squareSize), now);
    } else if (!REMARK.test(lines[line - 1])) {
      if (line === lines.length) throw truncated('RAWVF');
      const text = lines[line - 1].slice(0, 40);
      throw new InputError(
        'bad-line',
        { line, text },
        `Line ${line} is no RAWVF event: "${text}".`,
      );
    }
  }
  return Math.max(now, 0);
}

function cellUnder({ rows, cols }: Grid, where: number[], squareSize: number): number | null {
  const [column = NaN, line = NaN, x = NaN, y = NaN] = where;
  const col = Number.isNaN(column) ? Math.floor(x / squareSize) : column - 1;
  const row = Number.isNaN(line) ? Math.floor(y / squareSize) : line - 1;
  return Math.min(x, y, col, row) >= 0 && col < cols && row < rows ? row * cols + col : null;
}

/** A file cut between two lines shows only by a header that promises more. */
function checkEnding({ result: found, ms }: Replay, header: Header): void {
  const stated = /^(won|lost)$/.exec(header.get('status') ?? '')?.[0];
  if (found === 'unfinished') {
    if (stated || toMs(header.get('time') ?? '') > ms + CLOCK_SLACK_MS) throw truncated('RAWVF');
  } else if (stated && stated !== found) {
    const message = `The file contradicts itself: it says ${stated}, but its game is ${found}.`;
    throw new InputError('wrong-result', { stated, found }, message);
  }
}
