export { Painter } from './painter.js';
export type { Pen } from './pen.js';
export type { Point, Rect } from './shapes.js';
export { Pixmap, type AspectRatioMode, type TransformationMode } from './pixmap.js';
export { darker, GlobalColor, lighter } from './color.js';
export { Palette } from './palette.js';
export type { ColorRole, WidgetPalette } from './widget-palette.js';
