import type { Setting } from 'slotkit';
import { MAX_GRID_SIDE } from '../../../engine/levels/level.js';
import type { Draft } from './draft.js';

function isSide(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length >= 1 && value.length <= MAX_GRID_SIDE;
}

function isGrid(blocks: unknown): boolean {
  if (!isSide(blocks) || !blocks.every(isSide)) return false;
  const isRectangle = blocks.every((names) => names.length === blocks[0].length);
  return isRectangle && blocks.flat().every((name) => name === null || typeof name === 'string');
}

/** Any block name is valid here, so a draft outlives a visit without the loader that knows it. */
function isDraft(value: unknown): boolean {
  const { nameEn, nameRu, author = '', blocks } = (value ?? {}) as Record<string, unknown>;
  return [nameEn, nameRu, author].every((text) => typeof text === 'string') && isGrid(blocks);
}

export const STORED_DRAFT: Setting<Draft | null> = {
  key: 'editor-draft',
  version: 1,
  fallback: null,
  isValid: isDraft,
};

/** The drafts that were replaced or cut down, oldest first. */
export const EARLIER_DRAFTS: Setting<readonly Draft[]> = {
  key: 'editor-earlier-drafts',
  version: 1,
  fallback: [],
  isValid: (value) => Array.isArray(value) && value.every(isDraft),
};
