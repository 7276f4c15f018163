// The files that dress the game. Each has plain CSS behind it, so a missing one stops nothing.
import type { Assets } from '../assets.js';
import { PRIZE_NAMES, PRIZES, type PrizeName } from '../engine/prizes.js';

const FONT_FAMILY = 'Comet Quarry Tektur';
const FONT_RANGES = { latin: 'U+0-FF,U+2000-206F', cyrillic: 'U+400-45F,U+2116' };
const PICTURES = ['space', 'tug', 'victory', 'game-over'];

/** The font files that each page has been given. */
const fontsIn = new WeakMap<Document, Set<string>>();

export const cssUrl = (url: string): string => `url(${JSON.stringify(url)})`;

/** A shadow root cannot declare a font, so the page gets it, under a name that is ours alone. */
export function addFonts(page: Document, assets: Assets): void {
  const given = fontsIn.get(page) ?? new Set();
  fontsIn.set(page, given);
  for (const [script, unicodeRange] of Object.entries(FONT_RANGES)) {
    const source = cssUrl(assets.url(`fonts/tektur-${script}.woff2`));
    if (given.has(source)) continue;
    given.add(source);
    const font = new FontFace(FONT_FAMILY, source, {
      unicodeRange,
      weight: '400 900',
      display: 'swap',
    });
    page.fonts.add(font);
    font.loaded.catch(() => page.fonts.delete(font) && given.delete(source));
  }
}

/** Gives the style sheets each picture as a custom property, such as `--picture-tug`. */
export function setPictures(element: HTMLElement, assets: Assets): void {
  for (const name of [...PICTURES, ...PRIZE_NAMES]) {
    element.style.setProperty(`--picture-${name}`, cssUrl(assets.url(`pictures/${name}.svg`)));
  }
}

/** Gives an element a prize's `--picture`, and the colours of its pod. */
export function dressAsPrize(element: HTMLElement, prize: PrizeName): void {
  element.dataset.prize = prize;
  element.toggleAttribute('data-harmful', PRIZES[prize].harmful === true);
  element.style.setProperty('--picture', `var(--picture-${prize})`);
}

/** Fetches the prizes' pictures ahead, so that none begins its fall blank. */
export function preloadPrizes(assets: Assets): HTMLImageElement[] {
  return PRIZE_NAMES.map((name) =>
    Object.assign(new Image(), { src: assets.url(`pictures/${name}.svg`) }),
  );
}
