export { Painter } from './painter.js';
export type { Pen } from './pen.js';
export type { Point, Rect } from './shapes.js';
