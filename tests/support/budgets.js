// Sizes in gzipped kB. The benchmark reports against these targets.
export const TARGETS = {
  core: 14,
  toolkit: 42,
  minesFirstLoad: 33,
  formLoader: 10,
  'mine-sweeper.min.js': 62,
  'arkanoid.min.js': 45,
};

// These sizes miss their targets, and docs/performance.md says why. The tests keep each from
// growing further. Lower a ceiling whenever its size falls.
export const CEILINGS = {
  core: 18.6,
  toolkit: 68,
  minesFirstLoad: 49.7,
  'mine-sweeper.min.js': 96,
  'arkanoid.min.js': 61.5,
};
