import { fileURLToPath } from 'node:url';

export const fromRoot = (path = '') => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The source file behind each entry of the package. Longer names stand before their prefixes. */
export const entries = {
  'slotkit/mine-sweeper/engine': 'widgets/mine-sweeper/engine/index.ts',
  'slotkit/mine-sweeper': 'widgets/mine-sweeper/index.ts',
  'slotkit/arkanoid/engine': 'widgets/arkanoid/engine/index.ts',
  'slotkit/arkanoid': 'widgets/arkanoid/index.ts',
  'slotkit/inspector': 'widgets/inspector/index.ts',
  'slotkit/testing': 'src/testing/index.ts',
  slotkit: 'src/index.ts',
};

/** Lets the games, the lessons and the tests import `slotkit` as a user does, with no build. */
export const aliases = Object.fromEntries(
  Object.entries(entries).map(([name, file]) => [name, fromRoot(file)]),
);
