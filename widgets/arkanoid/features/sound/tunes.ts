import type { Tone } from './synth.js';

/** A line of music. Each word of `notes` is an eighth: a note such as `F#4`, or `.` for none. */
export interface Track {
  readonly tone: Omit<Tone, 'pitch'>;
  /** A track that is shorter than its tune repeats. */
  readonly notes: string;
}

export interface Tune {
  readonly beatsPerMinute: number;
  readonly loops: boolean;
  /** The first track sets the tune's length. */
  readonly tracks: readonly Track[];
}

const BELL = { wave: 'triangle', length: 1.1, volume: 0.13 } as const;
const GLINT = { wave: 'sine', length: 0.4, volume: 0.06 } as const;
const BASS = { wave: 'triangle', length: 0.55, volume: 0.24 } as const;
const DRUM = { wave: 'sine', endPitch: 40, length: 0.2, volume: 0.3 } as const;
const PICK = { wave: 'noise', length: 0.06, volume: 0.05 } as const;

/** "Night Shift": D dorian, with each bar's eighths grouped as three, three and two. */
export const QUARRY_TUNE: Tune = {
  beatsPerMinute: 116,
  loops: true,
  tracks: [
    {
      tone: BELL,
      notes: `
        .  . .  .  . .  .  .    .  . .  .  . .  .  .    .  . .  .  . .  .  .    .  . .  .  . .  E4 G4
        A4 . .  E5 . .  D5 .    C5 . A4 .  . G4 A4 .    B4 . .  D5 . .  G5 .    E5 . .  .  . .  .  .
        A4 . .  E5 . .  F5 .    G5 . E5 .  . C5 A4 .    D5 . .  B4 . .  G4 .    A4 . .  .  . .  C5 E5
        F5 . A5 .  . E5 .  D5   .  . C5 F5 . .  A5 .    B5 . G5 .  . D5 .  E5   .  . C5 A4 . .  .  .
        D5 . F5 .  . A5 .  C6   .  . A5 G5 . .  F5 .    D5 . .  E5 . .  B4 .    C5 . .  E5 . .  D5 .`,
    },
    {
      tone: BASS,
      notes: `
        D2 . . D3 . . A2 .   F2 . . F3 . . C3 .   G2 . . G3 . . D3 .   A2 . . E3 . . C3 A2`,
    },
    {
      tone: GLINT,
      notes: `
        D4 A4 F4 D4 A4 F4 E4 A4   C4 A4 F4 C4 A4 F4 G4 A4
        D4 B4 G4 D4 B4 G4 A4 B4   E4 C5 A4 E4 C5 A4 G4 E4`,
    },
    { tone: DRUM, notes: 'A2 . . A2 . . A2 .' },
    { tone: PICK, notes: '. . A8 . . A8 . A8' },
  ],
};

/** "Full Hold": the same rhythm, turned to D major. */
export const VICTORY_TUNE: Tune = {
  beatsPerMinute: 138,
  loops: false,
  tracks: [
    {
      tone: BELL,
      notes: `
        .   . .  .   . .  .  .    A4 . .  E5 . . F#5 .   B5 . G5 . . D5 E5 .   F#5 . . B5 . . A5 .
        C#6 . A5 E5  . .  G5 .    F#5 . A5 D6 . . B5 .   G5 . .  B5 . . C#6 .  D6  . . .  . . .  .`,
    },
    {
      tone: BASS,
      notes: `
        .  . . .  . . .  .   D2 . . D3 . . A2 .   G2 . . G3 . . D3 .   B2 . . F#3 . . D3 .
        A2 . . E3 . . A2 .   D2 . . D3 . . B2 .   G2 . . E3 . . A2 .   D2 . . .   . . .  .`,
    },
    {
      tone: GLINT,
      notes: `
        .  .   .  .  .   .  .  .    D4 A4 F#4 D4 A4 F#4 E4 A4   D4 B4 G4 D4 B4 G4 A4 B4
        D4 B4 F#4 D4 B4 F#4 A4 B4   E4 C#5 A4 E4 C#5 A4 B4 C#5  D4 A4 F#4 D4 A4 F#4 D4 B4
        D4 B4 G4  E4 B4 G4  E4 A4   F#4 A4 D5 F#5 A5 D6 . .`,
    },
  ],
};

/** "Adrift": the opening of "Night Shift", sinking. */
export const GAME_OVER_TUNE: Tune = {
  beatsPerMinute: 84,
  loops: false,
  tracks: [
    {
      tone: { ...BELL, length: 1.8 },
      notes: '. . A4 . . E5 . .   D5 . . Bb4 . . F4 .   G4 . . E4 . . C#4 .   D4 . . .',
    },
    {
      tone: { ...BASS, length: 2.6 },
      notes: '. . D3 . . .  . .   Bb2 . . .  . . .  .   G2 . . .  . . A2  .   D2 . . .',
    },
  ],
};
