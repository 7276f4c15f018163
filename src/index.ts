// The public entry. Each folder's index.ts names what it exports, and all of that is a promise.
export * from './core/index.js';
export * from './core/models/index.js';
export * from './core/undo/index.js';
export * from './widget/index.js';
export * from './widget/actions/index.js';
export * from './widget/painting/index.js';
export * from './layouts/index.js';
export * from './controls/index.js';
export * from './controls/items/index.js';
export * from './app/index.js';
export * from './app/drop-in/index.js';
