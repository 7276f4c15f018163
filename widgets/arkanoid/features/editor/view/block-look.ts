import type { BlockKind } from '../../../engine/block-kinds.js';

/** Dresses an element as the game's own block, or as none. A name without a kind gets a warning look. */
export function dressAsBlock(element: HTMLElement, name: string | null, kind?: BlockKind): void {
  element.classList.toggle('sk-block', name !== null);
  element.dataset.kind = name ?? '';
  element.dataset.damage = 'none';
  element.style.setProperty('--color', kind?.color ?? '');
  element.toggleAttribute('data-ghost', kind?.hidden === true);
  element.toggleAttribute('data-unknown', name !== null && !kind);
}
