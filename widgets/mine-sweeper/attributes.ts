// The element's attributes, and the rules that hold between them.
import type { AttributeValues } from 'slotkit';
import type { Setup } from './controllers/session.js';
import { MAX_SIDE, type Size } from './engine/grid.js';
import { DIFFICULTIES, PRESETS } from './engine/presets.js';
import { readPuzzle } from './engine/puzzle.js';

/** For `rows`, `cols` and `mines`, a default outside the range leaves it to `difficulty`. */
export const ATTRIBUTES = {
  /** `easy`, `normal` or `hard`. */
  difficulty: {
    type: DIFFICULTIES,
    default: 'easy',
    aliases: { beginner: 'easy', intermediate: 'normal', expert: 'hard' },
  },
  /** From 1 to 1000. */
  rows: { type: 'integer', min: 1, max: MAX_SIDE, default: 0 },
  /** From 1 to 1000. */
  cols: { type: 'integer', min: 1, max: MAX_SIDE, default: 0 },
  /** From 0 to one less than the cells. */
  mines: { type: 'integer', min: 0, default: -1 },
  /** The same seed, size and first click give the same board. */
  seed: { type: 'text' },
  /** A fixed layout: rows of `.` and `*`, split by `/`, and perhaps a start such as `@2,0`. */
  board: { type: 'text', separator: '/' },
  /** `opening` or `safe`. */
  firstClick: { type: ['opening', 'safe'], default: 'opening' },
  /** Lays boards that logic alone solves. */
  noGuess: { type: 'boolean' },
  /** A second mark clears a flag. */
  noQuestionMarks: { type: 'boolean' },
  /** Hides the toolbar. */
  noToolbar: { type: 'boolean' },
  /** Shows a close button. */
  closable: { type: 'boolean' },
  /** `auto`, `light`, `dark` or `classic`. */
  theme: { type: ['auto', 'light', 'dark', 'classic'], default: 'auto' },
  /** Keeps the game, the settings and the records under this name. */
  storageKey: { type: 'text' },
  /** A page that opens `#board=ROWS`. The menu then offers a link to it. */
  shareUrl: { type: 'text' },
} as const;

/** Changing one of these starts a new game. Stored games name them in this order. */
export const SETUP_ATTRIBUTES = ['difficulty', 'rows', 'cols', 'mines', 'seed', 'board'] as const;

export type Attributes = AttributeValues<typeof ATTRIBUTES>;
type Refuse = (name: string, advice: string) => void;

const USUAL_DENSITY = 0.16;

export function readSetup(element: Element, values: Attributes, refuse: Refuse): Setup {
  try {
    if (values.board !== null) return readPuzzle(values.board);
  } catch (error) {
    refuse('board', `${(error as Error).message} Use equal rows of . and *, split by /.`);
  }
  const size = readGrid(values, refuse);
  const most = size.rows * size.cols - 1;
  if (values.mines > most || (values.mines < 0 && element.hasAttribute('mines'))) {
    refuse('mines', `Use a whole number from 0 to ${most}.`);
  }
  return values.mines < 0 ? size : { ...size, mines: Math.min(values.mines, most) };
}

/** The size with its usual number of mines. */
function readGrid({ difficulty, rows, cols }: Attributes, refuse: Refuse): Size {
  const preset = PRESETS[difficulty];
  const isOneCell = rows === 1 && cols === 1;
  if (isOneCell) refuse('rows', 'With cols="1" that is one cell, and a board needs at least 2.');
  if (isOneCell || !(rows || cols)) return preset;
  const grid = { rows: rows || preset.rows, cols: cols || preset.cols };
  return { ...grid, mines: Math.max(1, Math.round(grid.rows * grid.cols * USUAL_DENSITY)) };
}
