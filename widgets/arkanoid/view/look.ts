// The files that dress the game. Each has plain CSS behind it, so a missing one stops nothing.
import type { Assets } from '../assets.js';
import { PRIZE_NAMES } from '../engine/prizes.js';

const FONT_FAMILY = 'Comet Quarry Tektur';
const FONT_RANGES = { latin: 'U+0-FF,U+2000-206F', cyrillic: 'U+400-45F,U+2116' };
const PICTURES = ['space', 'tug', 'victory', 'game-over'];

const fontsInPage = new Set<string>();

export const cssUrl = (url: string): string => `url(${JSON.stringify(url)})`;

/** A shadow root cannot declare a font, so the page gets it, under a name that is ours alone. */
export function addFonts(assets: Assets): void {
  for (const [script, unicodeRange] of Object.entries(FONT_RANGES)) {
    const source = cssUrl(assets.url(`fonts/tektur-${script}.woff2`));
    if (fontsInPage.has(source)) continue;
    fontsInPage.add(source);
    const options = { unicodeRange, weight: '400 900', display: 'swap' } as const;
    document.fonts.add(new FontFace(FONT_FAMILY, source, options));
  }
}

/** Gives the style sheets each picture as a custom property, such as `--picture-tug`. */
export function setPictures(element: HTMLElement, assets: Assets): void {
  for (const name of [...PICTURES, ...PRIZE_NAMES]) {
    element.style.setProperty(`--picture-${name}`, cssUrl(assets.url(`pictures/${name}.svg`)));
  }
}

/** Fetches the prizes' pictures ahead, so that none begins its fall blank. */
export function preloadPrizes(assets: Assets): HTMLImageElement[] {
  return PRIZE_NAMES.map((name) =>
    Object.assign(new Image(), { src: assets.url(`pictures/${name}.svg`) }),
  );
}
