import { Settings } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { afterEach, expect, test, vi } from 'vitest';
import storedV1 from './fixtures/setting-v1.json?raw';

const volume = { key: 'volume', version: 1, fallback: 5, isValid: Number.isInteger };

function open(namespace = 'app') {
  const settings = new Settings(namespace);
  const spy = new SignalSpy(settings.problemFound);
  return [settings, () => spy.values.map(({ kind }) => kind)];
}

function breakStorage(method, name) {
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('', name);
  });
}

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test('a value is stored with its version, and read by another object', () => {
  expect(open()[0].setValue(volume, 7)).toBe(true);
  expect(JSON.parse(localStorage.getItem('app/volume'))).toEqual(JSON.parse(storedV1));
  expect(open()[0].value(volume)).toBe(7);
});

test('namespaces do not meet', () => {
  open('a')[0].setValue({ ...volume, key: 'b/volume' }, 1);
  expect([open('a/b')[0].value(volume), open('c')[0].value(volume)]).toEqual([5, 5]);
});

test('an older version is migrated', () => {
  localStorage.setItem('app/volume', storedV1);
  expect(open()[0].value({ ...volume, version: 2, migrate: (old) => old * 10 })).toBe(70);
});

test.each([
  ['{"version":1,"val', 'damaged'],
  ['', 'damaged'],
  ['null', 'damaged'],
  ['{"version":1,"value":"loud"}', 'damaged'],
  ['{"version":2,"value":9}', 'newer'],
])('the unreadable %j is reported once, and never overwritten', (text, kind) => {
  localStorage.setItem('app/volume', text);
  const [settings, problems] = open();
  expect([settings.value(volume), settings.setValue(volume, 8)]).toEqual([5, false]);
  expect(settings.value(volume)).toBe(8);
  settings.remove(volume);
  expect([localStorage.getItem('app/volume'), problems()]).toEqual([text, [kind]]);
});

test.each([
  ['getItem', 'SecurityError', 'blocked'],
  ['setItem', 'SecurityError', 'blocked'],
  ['setItem', 'QuotaExceededError', 'full'],
])('when %s throws %s it works from memory, and says "%s"', (method, name, kind) => {
  breakStorage(method, name);
  const [settings, problems] = open();
  expect(settings.setValue(volume, 8)).toBe(false);
  expect([settings.value(volume), problems()]).toEqual([8, [kind]]);
});

test('remove() does not throw when the storage refuses it', () => {
  breakStorage('removeItem', 'SecurityError');
  const [settings, problems] = open();
  settings.remove(volume);
  expect(problems()).toEqual(['blocked']);
});

test.each([NaN, 1n])('%s, which could not be read back, leaves the stored value alone', (bad) => {
  const [settings] = open();
  settings.setValue(volume, 7);
  expect(settings.setValue(volume, bad)).toBe(false);
  expect(open()[0].value(volume)).toBe(7);
});

test('setting a damaged value aside keeps it, and frees its key', () => {
  const [settings] = open();
  for (const text of ['{', '[']) {
    localStorage.setItem('app/volume', text);
    expect(settings.setAside(volume)).toBe(true);
  }
  expect(settings.setValue(volume, 1)).toBe(true);
  const kept = settings.keysIn('damaged').map((key) => localStorage.getItem(`app/${key}`));
  expect(kept).toEqual(['{', '[']);
});

test('load() reports a damaged value once, even across visits, and keeps its text', () => {
  localStorage.setItem('app/volume', '{');
  const visits = [open(), open()].map(([settings, problems]) => [
    settings.load(volume),
    problems(),
  ]);
  expect(visits).toEqual([
    [5, ['damaged']],
    [5, []],
  ]);
  expect(localStorage.getItem('app/damaged/volume')).toBe('{');
});

test('store() gives the problem every time, and the key reads as before', () => {
  const [settings] = open();
  settings.store(volume, 7);
  breakStorage('setItem', 'QuotaExceededError');
  expect([settings.store(volume, 8), settings.store(volume, 9)]).toEqual(['full', 'full']);
  expect(settings.value(volume)).toBe(7);
});

test('store() sets a damaged value aside, and leaves a newer one alone', () => {
  const [settings] = open();
  localStorage.setItem('app/volume', '{');
  expect([settings.store(volume, 8), settings.value(volume)]).toEqual([null, 8]);
  expect(localStorage.getItem('app/damaged/volume')).toBe('{');
  localStorage.setItem('app/volume', '{"version":2,"value":9}');
  expect(settings.store(volume, 8)).toBe('newer');
});

const note = (key) => ({ key: `notes/${key}`, version: 1, fallback: '', isValid: () => true });

test('storeAll() takes everything back when the storage fills up half-way', () => {
  const [settings] = open();
  settings.store(note(0), 'old');
  const entries = Array.from({ length: 20 }, (_, key) => [note(key), 'x'.repeat(1_000_000)]);
  expect(settings.storeAll(entries)).toBe('full');
  expect([settings.keysIn('notes'), settings.value(note(0))]).toEqual([['notes/0'], 'old']);
});

test('past a limit nothing is written, except what takes no more room', () => {
  const [settings] = open();
  localStorage.setItem('other', 'x'.repeat(1000));
  expect(settings.store(note(0), 'x'.repeat(100), 200)).toBe(null);
  const setItem = vi.spyOn(Storage.prototype, 'setItem');
  expect(settings.store(note(1), 'x'.repeat(100), 200)).toBe('overLimit');
  expect(setItem).not.toHaveBeenCalled();
  expect(settings.store(note(0), 'shorter', 10)).toBe(null);
});

test('without a namespace, values live in memory alone', () => {
  const [settings] = open(null);
  settings.storeAll([0, 1].map((key) => [note(key), 'kept']));
  settings.remove(note(0));
  expect([settings.keysIn('notes'), settings.value(note(1))]).toEqual([['notes/1'], 'kept']);
  expect([localStorage.length, open(null)[0].keysIn('notes')]).toEqual([0, []]);
});

test.each([[new Set([1])], [new Map()], [new Date(0)], [NaN], [[undefined]], [() => 1]])(
  'a value that JSON would change is refused, and the old one stays: %s',
  (tags) => {
    const setting = { key: 'tags', version: 1, fallback: {}, isValid: () => true };
    const [settings] = open();
    settings.store(setting, { tags: [1] });
    expect(settings.store(setting, { tags })).toBe('damaged');
    expect(open()[0].value(setting)).toEqual({ tags: [1] });
  },
);
