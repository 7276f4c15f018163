// Sizes in gzipped kB, with esbuild. The benchmark reports against these targets.
export const TARGETS = {
  core: 17,
  minesFirstLoad: 47,
  minesLostGame: 70,
  formLoader: 14,
  'web/mine-sweeper.js': 47,
  'mine-sweeper.min.js': 94.7,
  'arkanoid.min.js': 60.7,
};

// These sizes miss their targets, and docs/performance.md says why. The tests keep each from
// growing further. Lower a ceiling whenever its size falls, and drop it once the target is met.
export const CEILINGS = {
  core: 21.7,
  minesFirstLoad: 53.4,
  minesLostGame: 75,
  'web/mine-sweeper.js': 51,
  'mine-sweeper.min.js': 114.8,
  'arkanoid.min.js': 67,
};

export const limitOf = (name) => CEILINGS[name] ?? TARGETS[name];
