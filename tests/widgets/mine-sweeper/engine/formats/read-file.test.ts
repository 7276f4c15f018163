import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeMbf } from '../../../../../widgets/mine-sweeper/engine/formats/mbf.js';
import { readFile } from '../../../../../widgets/mine-sweeper/engine/formats/read-file.js';
import { writeRawvf } from '../../../../../widgets/mine-sweeper/engine/formats/write-rawvf.js';
import { createGame } from '../../../../../widgets/mine-sweeper/engine/game.js';
import {
  parseBoard,
  parseReplay,
  threeBV,
} from '../../../../../widgets/mine-sweeper/engine/index.js';
import { InputError } from '../../../../../widgets/mine-sweeper/engine/input-error.js';
import { readField } from '../../../../../widgets/mine-sweeper/engine/minefield.js';
import { check, fixture } from '../support.js';

const samples = new URL('../../../../../../shared/mines/files/', import.meta.url);
const sample = (name) => readFileSync(new URL(name, samples));

describe.skipIf(!existsSync(samples))(
  "other programs' files (skipped where they are absent)",
  () => {
    test.each([
      ['arbiter_beg', 28, 3070, 'won'],
      ['arbiter_exp', 212, 47_210, 'won'],
      ['vsweep30', 34, 7844, 'won'],
      ['custom', 8, 11_500, 'won'],
      ['freesweeper_lost', 64, 27_887, 'lost'],
      ['minesweeperx_int', 81, 80_075, 'won'],
    ])('%s gives its recorded result and time, also once exported', (name, clicks, ms, result) => {
      const bytes = sample(`${name}.rawvf`);
      const replay = parseReplay(bytes);
      expect([threeBV(replay.board), replay.ms, replay.result]).toEqual([clicks, ms, result]);
      expect(parseReplay(writeRawvf(readFile(bytes)))).toEqual(replay);
    });

    test.each([
      ['arbiter_beg', 28],
      ['Cus_8x30_30mines', 47],
      ['large_50x40_300', 446],
    ])('%s.mbf gives its board', (name, clicks) => {
      expect(threeBV(parseBoard(sample(`${name}.mbf`)).board)).toBe(clicks);
    });
  },
);

/** Whatever is read must be playable, and whatever is not must be refused on purpose. */
function outcomeOf(input) {
  let file;
  try {
    file = readFile(input);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).not.toMatch(/undefined|NaN/);
    return 'refused';
  }
  expect(createGame(file.field).mines).toBe(file.field.layout.filter(Boolean).length);
  if (file.kind === 'replay') expect(file.ms).toBeGreaterThanOrEqual(0);
  return file.kind;
}

test('a damaged file is read or refused with its cause', () => {
  const field = readField('*.../..*./....');
  const moves = ['reveal', 'flag', 'question', 'chord'].map((kind, cell) => ({
    kind,
    cell: cell + 1,
    ms: cell,
  }));
  const originals = [
    '*...\n..*.\n',
    '04 03 00 02 00 00 02 01',
    fixture('tatham-ids')[0].id,
    writeMbf(field),
    writeRawvf({ field, moves, ms: 9 }),
  ].map((original) => [...Buffer.from(original)]);
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('019-.*: \n(')));
  const edits = fc.array(
    fc.tuple(fc.nat(999), fc.constantFrom(0, 1, 1, 5, 999), fc.array(byte, { maxLength: 3 })),
    { maxLength: 3 },
  );
  const outcomes = new Set();
  check(
    fc.property(fc.constantFrom(...originals), edits, (original, changes) => {
      const bytes = [...original];
      for (const [at, cut, added] of changes) bytes.splice(at % (bytes.length + 1), cut, ...added);
      outcomes.add(outcomeOf(Uint8Array.from(bytes))).add(outcomeOf(String.fromCharCode(...bytes)));
    }),
    5000,
  );
  expect([...outcomes].sort()).toEqual(['board', 'refused', 'replay']);
});

test.each([' ', '\n', '.', '.\n', '00 ', '9', '\0'])('megabytes of %j are refused', (filler) => {
  const head = 'Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\nEvents:\n';
  for (const start of ['', '9x9:', head]) {
    expect(outcomeOf(`${start}${filler.repeat(1_500_000)}!`)).toBe('refused');
  }
});
