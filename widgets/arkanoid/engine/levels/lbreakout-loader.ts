import type { PrizeName } from '../prizes.js';
import { hasBlockToBreak } from './check-blocks.js';
import { LevelError } from './level-error.js';
import { readText } from './level-file.js';
import type { Level } from './level.js';
import { SceneLoader } from './scene-loader.js';

const ROWS = 18;
const COLS = 14;
/** The lines of one level, counted from its `Level:` line. */
const LINE = { author: 1, title: 2, bricks: 3, bonuses: 4 + ROWS, end: 5 + 2 * ROWS };

const MARKER = /^\s*(Level|Bricks|Bonus):\s*$/i;

/** Turns `{ name: 'ab' }` into a look-up from each letter to that name. */
function byLetter<Name extends string>(letters: Partial<Record<Name, string>>): Map<string, Name> {
  const entries = Object.entries(letters) as [Name, string][];
  return new Map(entries.flatMap(([name, all]) => all.split('').map((letter) => [letter, name])));
}

const BRICKS = byLetter({
  red: 'd',
  orange: 'e',
  yellow: 'fF',
  green: 'gG!',
  cyan: 'hH',
  blue: 'iI',
  purple: 'jJ',
  white: 'kK',
  gray: 'a',
  double: 'b',
  triple: 'c',
  invisible: 'v',
  regenerating: 'xyz',
  explosive: '*',
  steel: 'E',
  // These give way only to an energy ball, which we lack. As rubble they yield to any ball.
  rubble: '#@',
});

const BONUSES = byLetter<PrizeName>({
  score50: '0',
  score100: '12',
  score250: '3g',
  score500: '45',
  expand: '+w',
  shrink: '-',
  slow: '<',
  fast: '>',
  life: 'l',
  multiball: 'b',
  catch: 's',
  laser: 'p',
  rocket: 'm*',
});

function isMarker(line: string | undefined, marker: string): boolean {
  return line?.trim().toLowerCase() === marker.toLowerCase();
}

function expectMarker(lines: string[], at: number, marker: string): void {
  if (!isMarker(lines.at(at), marker)) {
    throw new LevelError({ code: 'missingMarker', marker, line: at + 1 });
  }
}

/** The table of letters under the marker at index `at`. An unknown letter is an empty cell. */
function readLetters<Name>(
  lines: string[],
  at: number,
  names: Map<string, Name>,
): (Name | null)[][] {
  return Array.from({ length: ROWS }, (_, row) => {
    const letters = lines.at(at + 1 + row);
    // A space is an empty cell too, and editors trim those, so only a missing row is an error.
    if (letters === undefined || MARKER.test(letters)) {
      throw new LevelError({ code: 'missingRow', rows: ROWS, line: at + row + 2 });
    }
    return Array.from({ length: COLS }, (_, col) => names.get(letters.charAt(col)) ?? null);
  });
}

function readLevel(lines: string[], at: number, number: number): Level {
  expectMarker(lines, at, 'Level:');
  expectMarker(lines, at + LINE.bricks, 'Bricks:');
  const blocks = readLetters(lines, at + LINE.bricks, BRICKS);
  expectMarker(lines, at + LINE.bonuses, 'Bonus:');
  const prizes = readLetters(lines, at + LINE.bonuses, BONUSES).map((names, row) =>
    names.map((prize, col) => (blocks[row][col] && blocks[row][col] !== 'steel' ? prize : null)),
  );
  const title = lines[at + LINE.title].trim();
  const author = lines[at + LINE.author].trim();
  return {
    nameEn: title || `Level ${number}`,
    nameRu: title || `Уровень ${number}`,
    blocks,
    prizes,
    ...(author && { author }),
  };
}

/** Reads the level sets of LBreakout2 and LBreakoutHD, as levels of our own blocks and prizes. */
export class LBreakoutLoader extends SceneLoader {
  /** Leaves out the levels with nothing to break, such as a set's closing card. */
  override parse(input: string | Uint8Array): Level[] {
    const lines = readText(input, 'latin1').replace(/\n$/, '').split('\n');
    const levels: Level[] = [];
    let at = Math.max(
      lines.findIndex((line) => isMarker(line, 'Level:')),
      0,
    );
    while (at < lines.length) {
      levels.push(readLevel(lines, at, levels.length + 1));
      at += LINE.end;
      // Blank lines and notes may follow a level. The tables of a damaged one must not pass for such.
      while (at < lines.length && !MARKER.test(lines[at])) at++;
    }
    const kinds = this.blockKinds();
    const playable = levels.filter(({ blocks }) => hasBlockToBreak(blocks, kinds));
    if (playable.length === 0) throw new LevelError({ code: 'nothingToBreak' });
    return playable;
  }
}
