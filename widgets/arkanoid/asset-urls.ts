// Every file that the game loads at run time, by its path in `dist/`. The package's build copies
// these files there and replaces this module with one that points at the copies.
import cyrillic from '@fontsource-variable/tektur/files/tektur-cyrillic-wght-normal.woff2?url&no-inline';
import latin from '@fontsource-variable/tektur/files/tektur-latin-wght-normal.woff2?url&no-inline';
import victory from 'uisfx/sounds/arcade/achievement.mp3?url&no-inline';
import life from 'uisfx/sounds/arcade/bonus.mp3?url&no-inline';
import cleared from 'uisfx/sounds/arcade/level-up.mp3?url&no-inline';
import prize from 'uisfx/sounds/arcade/reward.mp3?url&no-inline';
import gameOver from 'uisfx/sounds/scifi/disconnect.mp3?url&no-inline';
import lifeLost from 'uisfx/sounds/scifi/error.mp3?url&no-inline';
import held from 'uisfx/sounds/scifi/lock.mp3?url&no-inline';
import launch from 'uisfx/sounds/scifi/send.mp3?url&no-inline';
import hazard from 'uisfx/sounds/scifi/warning.mp3?url&no-inline';

const ownFiles = import.meta.glob<string>('./assets/*/*.{csv,json,svg}', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

export const ASSET_URLS: Readonly<Partial<Record<string, string>>> = {
  ...Object.fromEntries(
    Object.entries(ownFiles).map(([path, url]) => [path.replace('./assets/', ''), url]),
  ),
  'fonts/tektur-cyrillic.woff2': cyrillic,
  'fonts/tektur-latin.woff2': latin,
  'sounds/cleared.mp3': cleared,
  'sounds/game-over.mp3': gameOver,
  'sounds/hazard.mp3': hazard,
  'sounds/held.mp3': held,
  'sounds/launch.mp3': launch,
  'sounds/life-lost.mp3': lifeLost,
  'sounds/life.mp3': life,
  'sounds/prize.mp3': prize,
  'sounds/victory.mp3': victory,
};

/** A bundler may move and rename each file, so a path cannot simply be joined to a folder. */
export function shippedUrl(path: string): string {
  return ASSET_URLS[path] ?? path;
}
