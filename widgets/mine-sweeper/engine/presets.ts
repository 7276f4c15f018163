import type { Size } from './grid.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export const PRESETS: Record<Difficulty, Size> = {
  easy: { rows: 9, cols: 9, mines: 10 },
  normal: { rows: 16, cols: 16, mines: 40 },
  hard: { rows: 16, cols: 30, mines: 99 },
};

/** `undefined` for a custom size. */
export function difficultyOf({ rows, cols, mines }: Size): Difficulty | undefined {
  return DIFFICULTIES.find((name) => {
    const preset = PRESETS[name];
    return preset.rows === rows && preset.cols === cols && preset.mines === mines;
  });
}
