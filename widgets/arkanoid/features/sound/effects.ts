import type { GameEvent } from '../../engine/events.js';
import { PRIZES } from '../../engine/prizes.js';
import { pitchOf, type Tone } from './synth.js';

/** The files in `sounds/`. */
export const SAMPLES = [
  'cleared',
  'game-over',
  'hazard',
  'held',
  'launch',
  'life-lost',
  'life',
  'prize',
  'victory',
] as const;

export type Sample = (typeof SAMPLES)[number];
export type Effect = Sample | Tone;

/** Heard in place of a file that is missing or still on its way. */
export const STAND_IN: Tone = { wave: 'sine', pitch: 520, endPitch: 780, length: 0.2, volume: 0.2 };

const CRACK: Tone = { wave: 'noise', pitch: 5200, endPitch: 900, length: 0.11, volume: 0.35 };
const CLANK: Tone = { wave: 'square', pitch: 150, endPitch: 140, length: 0.09, volume: 0.12 };
const SHOTS: Record<string, Tone> = {
  laser: { wave: 'sawtooth', pitch: 1700, endPitch: 280, length: 0.16, volume: 0.1 },
  rocket: { wave: 'noise', pitch: 300, endPitch: 2600, length: 0.5, volume: 0.45 },
};

/** Ice rings in the key of the music, and higher rows ring higher. */
const CHIMES = ['A6', 'G6', 'F6', 'D6', 'C6', 'A5', 'G5', 'F5', 'D5', 'C5'].map((note): Tone => ({
  wave: 'triangle',
  pitch: pitchOf(note),
  length: 0.3,
  volume: 0.2,
}));

/** The events that always sound the same. */
const EFFECTS: Partial<Record<GameEvent['type'], Effect>> = {
  ballLaunched: 'launch',
  ballHeld: 'held',
  levelCleared: 'cleared',
  wallHit: { wave: 'sine', pitch: 330, length: 0.07, volume: 0.16 },
  paddleHit: { wave: 'triangle', pitch: 196, endPitch: 130, length: 0.16, volume: 0.5 },
  explosion: { wave: 'noise', pitch: 1500, endPitch: 60, length: 0.7, volume: 0.8 },
};

/** The sound of an event, if it has one. The end of a game is heard through its status. */
export function effectOf(event: GameEvent): Effect | undefined {
  switch (event.type) {
    case 'blockHit':
      return event.block.kind.hits === Infinity ? CLANK : CRACK;
    case 'blockDestroyed':
      return CHIMES[event.block.row % CHIMES.length];
    case 'shotFired':
      return SHOTS[event.shot.weapon];
    case 'prizeCaught':
      return PRIZES[event.prize].harmful ? 'hazard' : event.prize === 'life' ? 'life' : 'prize';
    case 'lifeLost':
      return event.lives > 0 ? 'life-lost' : undefined;
    default:
      return EFFECTS[event.type];
  }
}
