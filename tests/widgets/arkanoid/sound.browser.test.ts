import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { SAMPLES } from '../../../widgets/arkanoid/features/sound/effects.js';
import { pitchOf, playTone } from '../../../widgets/arkanoid/features/sound/synth.js';
import * as tunes from '../../../widgets/arkanoid/features/sound/tunes.js';
import { keyboard } from '../../support/input.js';
import { button, catchPrize, click, crawl, fastForward, listOf, mount } from './support.js';
import { mountLevels, ONE_BLOCK, WALL } from './support.js';

let contexts, decoded, samples, tones;

beforeEach(() => {
  [contexts, decoded, samples, tones] = [[], [], [], []];
  class WatchedContext extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
    async decodeAudioData(bytes) {
      decoded.push(await super.decodeAudioData(bytes));
      return decoded.at(-1);
    }
  }
  vi.stubGlobal('AudioContext', WatchedContext);
  vi.spyOn(AudioBufferSourceNode.prototype, 'start').mockImplementation(function (...args) {
    if (decoded.includes(this.buffer)) samples.push(this.buffer);
    AudioScheduledSourceNode.prototype.start.apply(this, args);
  });
  const { start } = AudioScheduledSourceNode.prototype;
  OscillatorNode.prototype.start = function (...args) {
    tones.push(this.type);
    start.apply(this, args);
  };
  onTestFinished(() => {
    delete OscillatorNode.prototype.start;
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
});

/** Makes a gesture that does nothing in the game, and waits for the sound files. */
async function wake(game) {
  game.focus();
  await keyboard.press('x');
  await expect.poll(() => decoded).toHaveLength(SAMPLES.length);
}

test('nothing opens the audio device before a gesture', async () => {
  const game = await mountLevels(ONE_BLOCK);
  game.focus();
  fastForward(game);
  expect([game.status, contexts]).toEqual(['won', []]);
});

test('a muted game stays silent until the player turns the sound on', async () => {
  const game = await mount({ muted: '' });
  game.focus();
  await keyboard.press('x');
  expect([contexts, button(game, 'Sound').ariaPressed]).toEqual([[], 'false']);
  await click(game, 'Sound');
  expect([contexts.length, game.muted]).toEqual([1, false]);
});

test('M mutes, and that survives a reload', async () => {
  const game = await mount();
  await wake(game);
  await keyboard.press('m');
  await expect.poll(() => contexts[0].state).toBe('suspended');
  expect(button(await mount(), 'Sound').ariaPressed).toBe('false');
});

test('a prize is caught with a sound file, and a harmful one with another', async () => {
  const game = await mountLevels(WALL);
  await wake(game);
  for (const prize of ['expand', 'shrink']) catchPrize(game, prize);
  expect(new Set(samples).size).toBe(2);
});

test('music plays while the ball flies', async () => {
  const game = await mountLevels(WALL);
  crawl(game);
  await wake(game);
  expect(tones).toEqual([]);
  await keyboard.press('Space');
  await expect.poll(() => tones.length).toBeGreaterThan(2);
});

test('Victory and Game Over each have a sound of their own, and music', async () => {
  const game = await mount({ levels: listOf(WALL) });
  await wake(game);
  const endings = [];
  for (const dodge of [true, false]) {
    fastForward(game, { dodge });
    endings.push([game.status, samples.at(-1)]);
    tones.length = 0;
    await expect.poll(() => tones.length).toBeGreaterThan(0);
    await game.loadLevels(ONE_BLOCK);
  }
  expect(endings.map(([status]) => status)).toEqual(['lost', 'won']);
  expect(endings[0][1]).not.toBe(endings[1][1]);
});

test('a game that leaves the page gives the audio device back, and sounds again later', async () => {
  const game = await mount();
  await wake(game);
  await expect.poll(() => contexts[0].state).toBe('running');
  const page = game.parentElement;
  game.remove();
  await expect.poll(() => contexts[0].state).toBe('closed');
  decoded.length = 0;
  page.append(game);
  await wake(game);
  expect(contexts).toHaveLength(2);
});

test('sound files that got a 503 are fetched again at the next launch', async () => {
  const game = await mountLevels(WALL);
  const server = vi.spyOn(window, 'fetch').mockResolvedValue(new Response('', { status: 503 }));
  game.focus();
  await keyboard.press('x');
  await expect.poll(() => server.mock.calls).toHaveLength(SAMPLES.length);
  server.mockRestore();
  await keyboard.press('Space');
  await expect.poll(() => decoded).toHaveLength(SAMPLES.length);
});

test('notes have their concert pitches', () => {
  const pitches = ['A4', 'C4', 'F#3', 'Bb2', 'B4'].map((note) => Math.round(pitchOf(note)));
  expect(pitches).toEqual([440, 262, 185, 117, 494]);
});

test.each(Object.entries(tunes))('%s keeps time, is heard and does not clip', async (_, tune) => {
  const tracks = tune.tracks.map(({ notes }) => notes.trim().split(/\s+/));
  const eighth = 30 / tune.beatsPerMinute;
  const context = new OfflineAudioContext(1, Math.ceil(tracks[0].length * eighth * 22_050), 22_050);
  tracks.forEach((notes, track) => {
    expect(tracks[0].length % notes.length).toBe(0);
    for (let at = 0; at < tracks[0].length; at++) {
      const note = notes[at % notes.length];
      if (note === '.') continue;
      const tone = { ...tune.tracks[track].tone, pitch: pitchOf(note) };
      playTone(context.destination, tone, at * eighth);
    }
  });
  const wave = (await context.startRendering()).getChannelData(0);
  const peak = wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.1);
  expect(peak).toBeLessThan(1);
});
