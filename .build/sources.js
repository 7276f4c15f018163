import { fileURLToPath } from 'node:url';

/** The absolute path of a file in the checkout. */
export const fromRoot = (path = '') => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The source file behind each entry of the package. Longer names stand before their prefixes. */
export const entries = {
  'slotkit/mine-sweeper/engine': 'widgets/mine-sweeper/engine/index.ts',
  'slotkit/mine-sweeper': 'widgets/mine-sweeper/index.ts',
  'slotkit/arkanoid/engine': 'widgets/arkanoid/engine/index.ts',
  'slotkit/arkanoid': 'widgets/arkanoid/index.ts',
  'slotkit/inspector': 'widgets/inspector/index.ts',
  'slotkit/ui-form': 'widgets/ui-form/index.ts',
  'slotkit/testing': 'src/testing/index.ts',
  slotkit: 'src/index.ts',
};

/** Lets the games, the lessons and the tests import `slotkit` as a user does, with no build. */
export const aliases = Object.fromEntries(
  Object.entries(entries).map(([name, file]) => [name, fromRoot(file)]),
);

/**
 * The oldest browsers that Slotkit promises. Lightning CSS adds the prefixes that they need.
 * All of them know `light-dark()`, which must not be lowered: it would then have no value unless a
 * sheet of the same build set `color-scheme` above it, and a `Board` by itself would lose its colours.
 */
const OLDEST = Object.entries({ chrome: [125, 0], firefox: [128, 0], safari: [17, 5] });

/** Vite's `build` options. */
export const targets = {
  target: 'es2022',
  cssTarget: OLDEST.map(([name, version]) => name + version.join('.')),
  cssMinify: true,
};

/**
 * Vite's `css` options for a dev server, where no minifier runs.
 * @type {import('vite').CSSOptions}
 */
export const servedCss = {
  transformer: 'lightningcss',
  lightningcss: {
    targets: Object.fromEntries(
      OLDEST.map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]),
    ),
  },
};
