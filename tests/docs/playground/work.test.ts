import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { Settings } from 'slotkit';
import { expect, test } from 'vitest';
import { readBackup, restore, writeBackup } from '../../../docs/site/playground/work/backup.js';
import { fromHash, toHash } from '../../../docs/site/playground/work/link.js';
import { merge } from '../../../docs/site/playground/work/merge.js';
import { Workspace } from '../../../docs/site/playground/work/workspace.js';
import backup from '../fixtures/slotkit-work-v1.json';

const program = (files) => ({ files, entry: 'main.ts' });
const hashOf = (value) => `#code=1.${deflateSync(JSON.stringify(value)).toString('base64url')}`;
const seeded = { seed: 1, numRuns: 50 };

test('a link gives back any text', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
      const shared = program({ 'main.ts': text });
      expect(await fromHash(await toHash(shared))).toEqual(shared);
    }),
    seeded,
  ));

test('a link that is cut anywhere is called broken', async () => {
  const hash = await toHash(program({ 'main.ts': 'console.log(1);' }));
  for (let end = '#code='.length; end < hash.length; end++) {
    await expect(fromHash(hash.slice(0, end))).rejects.toThrow('broken or cut short');
  }
});

test.each([
  ['is too long', `#code=1.${'A'.repeat(32_000)}`, 'the limit is 32,000'],
  ['unpacks to megabytes', hashOf(program({ 'main.ts': ' '.repeat(9e6) })), '500,000 characters'],
  ['is just over the limit', hashOf(program({ 'main.ts': ' '.repeat(500_001) })), '500,001'],
  ['is of a later version', '#code=2.abc', 'newer version'],
  ['names a path', hashOf(program({ 'main.ts': '', '../a.ts': '' })), 'broken'],
  ['has no main.ts', hashOf({ files: { 'step-1.ts': '' }, entry: 'step-1.ts' }), 'broken'],
  ['holds no program', hashOf(null), 'broken'],
])('a link that %s is refused with the reason', (_name, hash, reason) =>
  expect(fromHash(hash)).rejects.toThrow(reason),
);

test('a program that no link can hold is pointed to Download', () => {
  const noise = fc.sample(fc.uuid(), { seed: 1, numRuns: 4000 }).join();
  return expect(toHash(program({ 'main.ts': noise }))).rejects.toThrow('Download it instead');
});

test('a merge keeps every text that either tab wrote', () => {
  const text = fc.constantFrom('a', 'b', 'c');
  const side = fc.record({ 'main.ts': text, 'x.ts': text }, { requiredKeys: ['main.ts'] });
  fc.assert(
    fc.property(side, side, side, (base, mine, theirs) => {
      const { files } = merge(program(base), program(mine), program(theirs));
      for (const [name, written] of [mine, theirs].flatMap(Object.entries)) {
        const versions = [files[name], files[`other-tab-1.${name}`]];
        if (written !== base[name]) expect(versions).toContain(written);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a tab that has missed another's edits does not overwrite them", () => {
  const [settings, original] = [new Settings(null), program({ 'main.ts': '', 'x.ts': '' })];
  const open = () => new Workspace(settings, 'lesson', original);
  const [first, second] = [open(), open()];
  first.setFiles({ 'main.ts': 'first', 'x.ts': 'first' });
  second.setFiles({ 'main.ts': 'second' });
  expect(open().files).toEqual({
    'main.ts': 'second',
    'other-tab-1.main.ts': 'first',
    'x.ts': 'first',
  });
});

test('every Reset keeps its own copy, and Undo reset takes them back latest first', () => {
  const workspace = new Workspace(new Settings(null), 'lesson', program({ 'main.ts': '' }));
  for (const text of ['first', 'second', 'third']) {
    workspace.setFiles({ 'main.ts': text });
    workspace.reset();
  }
  workspace.undoReset();
  expect(workspace.files).toEqual({ 'main.ts': 'third' });
  expect(workspace.otherVersions.map(({ program }) => program.files['main.ts'])).toEqual([
    'second',
    'first',
  ]);
});

const fileOf = (value) => new Blob([JSON.stringify(value)]);

test('a file of version 1 is restored and saved again whole, also after a BOM', async () => {
  const settings = new Settings(null);
  restore(settings, await readBackup(new Blob(['\uFEFF', fileOf(backup)])));
  expect(JSON.parse(writeBackup(settings))).toEqual(backup);
});

test('restoring keeps every text, and a second time adds nothing', () => {
  const work = fc.dictionary(
    fc.constantFrom('work/a', 'work/b', 'kept/a@5', 'reset/a'),
    fc.string().map((text) => program({ 'main.ts': text })),
  );
  const textsOf = (programs) => Object.values(programs).map(({ files }) => files['main.ts']);
  fc.assert(
    fc.property(work, work, (here, there) => {
      const settings = new Settings(null);
      for (const programs of [here, there]) restore(settings, { programs, solved: [] });
      const saved = writeBackup(settings);
      const { programs } = JSON.parse(saved);
      expect(programs).toMatchObject(there);
      expect(textsOf(programs)).toEqual(expect.arrayContaining(textsOf(here)));
      restore(settings, { programs: there, solved: [] });
      expect(writeBackup(settings)).toBe(saved);
    }),
    seeded,
  );
});

test.each([
  ['is of another kind', [1], 'not a file of work'],
  ['is of a later version', { ...backup, version: 2 }, 'newer version'],
  ['names another key', { ...backup, solved: ['work/lesson'] }, 'solved exercises'],
  ['holds no program', { ...backup, programs: { 'work/a': { files: {} } } }, '"work/a"'],
])('a file that %s is refused with the reason', (_name, value, reason) =>
  expect(readBackup(fileOf(value))).rejects.toThrow(reason),
);
