import { csvFormatRows, csvParseRows, dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LevelError, parseLevels } from '../../../../widgets/arkanoid/engine/index.js';
import { writeCsvLevel } from '../../../../widgets/arkanoid/engine/levels/csv-writer.js';
import { sampleFiles } from './level-files.js';
import { levelOf } from './support.js';

const CLEAN = `LevelFileVersion,1,,
LevelNameEn,Ice Shelf,,
LevelNameRu,Ледяной шельф,,
,,,
,,,
,,,
green,,double,steel
,,,
,gray,,
`;
const LEVEL = {
  nameEn: 'Ice Shelf',
  nameRu: 'Ледяной шельф',
  blocks: [
    ['green', null, 'double', 'steel'],
    [null, null, null, null],
    [null, 'gray', null, null],
  ],
};
const HEADER = 'LevelFileVersion,1\nLevelNameEn,A\nLevelNameRu,Б\n,\n,\n,\n';

const eachLine = (change) => (text) => `${text.trimEnd().split('\n').map(change).join('\n')}\n`;
const eachCell = (change) => eachLine((line) => line.split(',').map(change).join(','));
const asIs = (text) => text;
const windows1251 = (text) =>
  Uint8Array.from(text, (char) => char.charCodeAt(0) - (char >= 'А' ? 0x410 - 0xc0 : 0));

/** Each group holds the ways of doing one thing, in the order that they can be combined. */
const FORMS = [
  {
    'keys in another order': (text) => text.replace(/^(.*\n)(.*\n)(.*\n)/, '$3$1$2'),
    'no padding under the header': (text) => text.replace(',,,\n,,,\n,,,\n', ''),
    'a version with decimals': (text) => text.replace(',1,', ',1.0,'),
    'upper case': (text) => text.replace(/Level\w+|green|steel/g, (word) => word.toUpperCase()),
    'British spelling': (text) => text.replace('gray', 'Grey'),
  },
  {
    'ragged rows': eachLine((line) => line.replace(/,+$/, '')),
    'empty columns at the right': eachLine((line) => line + ','.repeat(60)),
    'an empty column at the left': eachLine((line) => `,${line}`),
    'spaces around cells': eachCell((cell) => ` ${cell}\u00a0`),
    quotes: eachCell((cell) => `"${cell}"`),
    'spaces around quotes': eachCell((cell) => ` "${cell}" `),
    'whole lines in quotes': eachLine((line) => `"${line}"`),
  },
  {
    'a title': (text) => `My level; the best, so far\n\n${text}`,
    'blank lines around': (text) => `\n\n${text}\n\n`,
    'a blank line after every line': (text) => text.replaceAll('\n', '\n\n'),
    'no last line end': (text) => text.slice(0, -1),
  },
  {
    semicolons: (text) => text.replaceAll(',', ';'),
    tabs: (text) => text.replaceAll(',', '\t'),
    'a sep= line': (text) => `sep=;\n${text.replaceAll(',', ';')}`,
  },
  { CRLF: (text) => text.replaceAll('\n', '\r\n'), CR: (text) => text.replaceAll('\n', '\r') },
  {
    'a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
    'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'Windows-1251': windows1251,
  },
];

function problemOf(input) {
  try {
    return parseLevels(input);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return error.problem;
  }
}

describe('reading', () => {
  test.each(FORMS.flatMap(Object.entries))('a file with %s reads as the clean one', (_, change) => {
    expect(parseLevels(change(CLEAN))).toEqual([LEVEL]);
  });

  test('any mix of those forms reads as the clean file', () => {
    const mix = fc.tuple(...FORMS.map((group) => fc.constantFrom('', ...Object.keys(group))));
    const property = fc.property(mix, (names) => {
      const file = names.reduce((text, name, i) => (FORMS[i][name] ?? asIs)(text), CLEAN);
      expect(parseLevels(file)).toEqual([LEVEL]);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test('stray blank lines and empty rows at the end add nothing to a padded file', () => {
    expect(parseLevels(`${CLEAN.replace('steel\n', 'steel\n\n \n')},,,\n,,,\n`)).toEqual([LEVEL]);
  });

  test.each(['\n', ',,,\r\n', '"",""\n'])('a huge tail of %j adds nothing', (row) => {
    expect(parseLevels(CLEAN + row.repeat(300_000))).toEqual([LEVEL]);
  });

  test('empty rows after the sixth line, and even margins, belong to the grid', () => {
    expect(parseLevels(`${HEADER},,\n,green,\n`)[0].blocks).toEqual(levelOf('...', '.g.').blocks);
  });

  test.each([
    ['"Ice, ""fire""; dust"', 'Ice, "fire"; dust'],
    ['Ice, fire', 'Ice, fire'],
    ['"Ice" Age', '"Ice" Age'],
    ['12" drill', '12" drill'],
    ["'Tis ice", "'Tis ice"],
    ['', 'Б'],
  ])('the name written as [%s] is [%s]', (written, name) => {
    expect(parseLevels(`${HEADER.replace(',A', `,${written}`)}green`)[0].nameEn).toBe(name);
  });

  const samples = sampleFiles();
  test.skipIf(samples.length === 0)('the sample levels have their sizes and block counts', () => {
    const shapes = samples.map(({ bytes }) => {
      const [{ blocks }] = parseLevels(bytes);
      return `${blocks[0].length}x${blocks.length}:${blocks.flat().filter(Boolean).length}`;
    });
    expect(shapes.join(' ')).toBe(
      '10x5:50 10x10:55 10x9:50 10x7:56 11x8:53 11x9:43 12x10:72 12x10:56',
    );
  });

  test.skipIf(samples.length === 0)('the sample levels read the same in every layout', () => {
    for (const text of samples.map(({ bytes }) => bytes.toString())) {
      for (const change of FORMS.slice(1, 5).flatMap(Object.values)) {
        expect(parseLevels(change(text))).toEqual(parseLevels(text));
      }
    }
  });
});

describe('refusing', () => {
  test('an unknown block is named, with its line and column in the file', () => {
    const file = `Title\n${CLEAN.replace('double', 'Jelly')}`;
    expect(() => parseLevels(file)).toThrow(
      /^Line 8, column 3: unknown block "jelly"\. Use one of: green/,
    );
  });

  test.each([
    ['an inherited name', `${HEADER}constructor`, { code: 'unknownBlock', line: 7, column: 1 }],
    [
      'a newer version',
      CLEAN.replace(',1,', ',2,'),
      { code: 'newerVersion', version: '2', line: 1 },
    ],
    ['a word for a version', CLEAN.replace(',1,', ',one,'), { code: 'badVersion', line: 1 }],
    ['only steel', `${HEADER}steel,rubble`, { code: 'nothingToBreak' }],
    ['no grid', HEADER, { code: 'nothingToBreak' }],
    ['41 rows', HEADER + 'green\n'.repeat(41), { code: 'gridTooLarge', rows: 41, line: 47 }],
    ['41 columns', HEADER + 'green,'.repeat(41), { code: 'gridTooLarge', cols: 41, column: 41 }],
    ['a size past the limit', `LevelSize,50x2\n${HEADER}green`, { code: 'badSize', line: 1 }],
    ['an open quote', `${HEADER}green,"gray\ngreen`, { code: 'unclosedQuote', line: 7 }],
    [
      'text after 2 million line ends',
      `${HEADER}${'\n'.repeat(2e6)}green`,
      { code: 'tooManyLines' },
    ],
    ['a million empty rows', ',\n'.repeat(1e6), { code: 'noHeader' }],
    ['no header', 'green,green', { code: 'noHeader' }],
    ['nothing in it', ' \n', { code: 'emptyFile' }],
    ['a workbook in it', Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 6), { code: 'notText' }],
    ['over 2 MB of bytes', new Uint8Array(2 ** 21 + 1), { code: 'fileTooLarge' }],
    ['over 2 MB of Russian text', 'я'.repeat(2 ** 20 + 1), { code: 'fileTooLarge' }],
  ])('a file with %s is refused with the cause', (_, input, problem) => {
    expect(problemOf(input)).toMatchObject(problem);
  });

  test('40 x 40 blocks are within the limit', () => {
    const [{ blocks }] = parseLevels(HEADER + `${'green,'.repeat(40)}\n`.repeat(40));
    expect(blocks.flat()).toEqual(Array(1600).fill('green'));
  });

  test('something that is no file at all is refused by name', () => {
    expect(() => parseLevels(null)).toThrow(/string or a Uint8Array/);
  });

  test('a damaged file gives a level or a LevelError, never another error', () => {
    const piece = fc.constantFrom(
      '',
      '"',
      '""',
      ',',
      ';',
      '\n',
      '\0',
      'LevelSize,',
      'Level:\n',
      ' ',
    );
    const edits = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(9), piece));
    const property = fc.property(edits, (all) => {
      const file = all.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        CLEAN,
      );
      const result = problemOf(file);
      expect(result.code ?? result[0].blocks).toBeTruthy();
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe('writing', () => {
  /** Saves only the used range, with semicolons, as a Russian spreadsheet does. */
  function throughSpreadsheet(file) {
    const rows = csvParseRows(file.slice(1));
    const width = Math.max(...rows.map((cells) => cells.findLastIndex(Boolean) + 1));
    const used = rows.slice(0, rows.findLastIndex((cells) => cells.some(Boolean)) + 1);
    return dsvFormat(';').formatRows(used.map((cells) => cells.slice(0, width)));
  }

  test('a level is written in the plain format, marked as UTF-8', () => {
    expect(writeCsvLevel(LEVEL)).toBe(`\ufeff${CLEAN}`);
  });

  // LibreOffice Calc 7.4 rewrites each of these when it has no apostrophe.
  const VALUES = ['1e5', '.5', '50%', '$5', '(5)', 'true', 'ИСТИНА', 'Jan 5', '1 мая', '3 PM'];

  test.each(['Level 1', 'Шахта 2', 'True North', 'May Day'])(
    'the name %s is written as it is',
    (name) => {
      expect(csvParseRows(writeCsvLevel({ ...LEVEL, nameRu: name }))[2][1]).toBe(name);
    },
  );

  test.each(['=1+1', '+7', '-ice', '@home', "'=quoted", '007', '1/2', ...VALUES])(
    'the name %s stays text in a spreadsheet and reads back unchanged',
    (name) => {
      const file = writeCsvLevel({ ...LEVEL, nameRu: name });
      expect(csvParseRows(file)[2][1]).toBe(`'${name}`);
      expect(parseLevels(csvFormatRows(csvParseRows(file)))[0].nameRu).toBe(name);
    },
  );

  test('a name with a semicolon is quoted', () => {
    expect(writeCsvLevel({ ...LEVEL, nameEn: 'Pit;x' })).toContain('LevelNameEn,"Pit;x"');
  });

  test.each(['Pit;=6*7;x', 'Pit\t+1', 'Pit\n@SUM(1)', 'Pit; -1', 'Pit;"=1"', '=1;=2', 'a,=1'])(
    'the name %j gives no formula, whatever a spreadsheet splits on',
    (name) => {
      const level = { ...LEVEL, nameEn: name, author: name };
      const file = writeCsvLevel(level);
      const cells = [...',;\t'].flatMap((delimiter) => dsvFormat(delimiter).parseRows(file).flat());
      expect(cells.filter((cell) => /^[ "]*[=+\-@]/.test(cell))).toEqual([]);
      expect(parseLevels(file)).toEqual([level]);
    },
  );

  test('any level reads back the same, empty edges included, also through a spreadsheet', () => {
    const name = fc
      .string({ unit: fc.constantFrom(...'aЯё01 ,;\t\n"\'=+-@'), minLength: 1 })
      .filter((text) => text === text.trim());
    const side = fc.integer({ min: 1, max: 40 });
    const cells = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1 });
    const credits = fc.record(
      { nameEn: name, nameRu: name, author: name },
      { requiredKeys: ['nameEn', 'nameRu'] },
    );
    const property = fc.property(credits, side, side, cells, (names, rows, cols, filled) => {
      const blocks = Array.from({ length: rows }, () => Array(cols).fill(null));
      for (const [row, col] of filled) blocks[row % rows][col % cols] = 'green';
      const file = writeCsvLevel({ ...names, blocks });
      expect(parseLevels(file)).toEqual([{ ...names, blocks }]);
      expect(parseLevels(throughSpreadsheet(file))).toEqual([{ ...names, blocks }]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
