// Stands in for @web/test-runner-commands, which @open-wc/testing imports and Vitest cannot serve.
function unsupported() {
  throw new Error('open-wc snapshots need Web Test Runner. Use expect() from Vitest.');
}
export {
  unsupported as getSnapshot,
  unsupported as getSnapshotConfig,
  unsupported as saveSnapshot,
};
