// Reads the element's attributes. A bad value gives way to its default, and leaves a message.
import { MAX_SIDE, type Size } from './engine/grid.js';
import { readField, type Minefield } from './engine/minefield.js';
import { DIFFICULTIES, PRESETS, type Difficulty } from './engine/presets.js';
import type { Rules } from './game-controller.js';
import type { Setup } from './session.js';
import type { Appearance } from './view/game-view.js';

/** Changing one of these starts a new game. */
export const SETUP_ATTRIBUTES = ['difficulty', 'rows', 'cols', 'mines', 'seed', 'board'];
export const OTHER_ATTRIBUTES = [
  'first-click',
  'no-guess',
  'no-question-marks',
  'no-toolbar',
  'closable',
  'theme',
  'storage-key',
];

export interface Options {
  readonly difficulty: Difficulty;
  readonly setup: Setup;
  readonly rules: Rules;
  readonly appearance: Appearance;
  readonly problems: readonly string[];
}

const DIFFICULTY_NAMES = [...DIFFICULTIES, 'beginner', 'intermediate', 'expert'];
const USUAL_DENSITY = 0.16;
const LONGEST_QUOTE = 60;

class AttributeReader {
  readonly problems: string[] = [];

  constructor(private readonly element: Element) {}

  /** The first of `allowed` is the default. */
  keyword<Word extends string>(name: string, allowed: readonly Word[]): Word {
    const text = this.element.getAttribute(name)?.trim().toLowerCase();
    const word = allowed.find((one) => one === text);
    if (text !== undefined && !word) this.refuse(name, `Use one of: ${allowed.join(', ')}.`);
    return word ?? allowed[0];
  }

  /** `undefined` for one that is missing or bad, and `ifTooLarge` for one above `max`. */
  integer(name: string, min: number, max: number, ifTooLarge?: number): number | undefined {
    const text = this.element.getAttribute(name)?.trim();
    if (text === undefined) return undefined;
    const value = /^\+?\d+(\.0*)?$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    this.refuse(name, `Use a whole number from ${min} to ${max}.`);
    return value > max ? ifTooLarge : undefined;
  }

  size(preset: Size): Size {
    let [rows, cols] = ['rows', 'cols'].map((name) => this.integer(name, 1, MAX_SIDE));
    if (rows === 1 && cols === 1) {
      this.refuse('rows', 'With cols="1" that is one cell, and a board needs at least 2.');
      rows = cols = undefined;
    }
    const grid = { rows: rows ?? preset.rows, cols: cols ?? preset.cols };
    const cells = grid.rows * grid.cols;
    const usual = (rows ?? cols) ? Math.max(1, Math.round(cells * USUAL_DENSITY)) : preset.mines;
    return { ...grid, mines: this.integer('mines', 0, cells - 1, cells - 1) ?? usual };
  }

  board(): Minefield | undefined {
    const text = this.element.getAttribute('board');
    try {
      return text === null ? undefined : readField(text);
    } catch (error) {
      this.refuse('board', `${(error as Error).message} Use equal rows of . and *, split by /.`);
      return undefined;
    }
  }

  refuse(name: string, advice: string): void {
    const value = this.element.getAttribute(name) ?? '';
    const quote = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    this.problems.push(`${name}="${quote}" is not allowed. ${advice}`);
  }
}

export function readOptions(element: HTMLElement, speaks: (language: string) => boolean): Options {
  const reader = new AttributeReader(element);
  const difficultyName = reader.keyword('difficulty', DIFFICULTY_NAMES);
  const difficulty = DIFFICULTIES[DIFFICULTY_NAMES.indexOf(difficultyName) % DIFFICULTIES.length];
  if (element.lang && !speaks(element.lang)) {
    reader.refuse('lang', 'Use en, ru or a language given to MineSweeper.addLanguage().');
  }
  return {
    difficulty,
    setup: reader.board() ?? reader.size(PRESETS[difficulty]),
    rules: {
      seed: element.getAttribute('seed') ?? undefined,
      firstClick: reader.keyword('first-click', ['opening', 'safe']),
      questionMarks: !element.hasAttribute('no-question-marks'),
    },
    appearance: {
      theme: reader.keyword('theme', ['auto', 'light', 'dark', 'classic']),
      hasTools: !element.hasAttribute('no-toolbar'),
      isClosable: element.hasAttribute('closable'),
    },
    problems: reader.problems,
  };
}
