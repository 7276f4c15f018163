import { htmlNode } from '../dom.js';
import { checkColor, isThemed } from './css-color.js';

/** Qt's `Qt::GlobalColor`. Several differ from the CSS colours of the same names. */
export const GlobalColor = {
  white: '#ffffff',
  black: '#000000',
  red: '#ff0000',
  darkRed: '#800000',
  green: '#00ff00',
  darkGreen: '#008000',
  blue: '#0000ff',
  darkBlue: '#000080',
  cyan: '#00ffff',
  darkCyan: '#008080',
  magenta: '#ff00ff',
  darkMagenta: '#800080',
  yellow: '#ffff00',
  darkYellow: '#808000',
  gray: '#a0a0a4',
  darkGray: '#808080',
  lightGray: '#c0c0c0',
  transparent: '#00000000',
} as const;

/** Each from 0 to 1. */
export type Channels = [red: number, green: number, blue: number, alpha: number];

let parser: CanvasRenderingContext2D | undefined;

/** The browser's spelling of a colour: `#rrggbb`, `rgba(r, g, b, a)` or `color(srgb r g b / a)`. */
function inSrgb(color: string): string {
  parser ??= htmlNode('canvas').getContext('2d') as CanvasRenderingContext2D;
  parser.fillStyle = `color-mix(in srgb, ${checkColor(color)}, ${color})`;
  return parser.fillStyle;
}

/** The channels of a CSS colour that does not depend on the theme. */
export function channelsOf(color: string): Channels {
  const text = /^#([\da-f]{6}|[\da-f]{8})$/i.test(color) ? color : inSrgb(color);
  if (text.startsWith('#')) {
    const byte = (at: number): number => parseInt(`${text}ff`.slice(at, at + 2), 16) / 255;
    return [byte(1), byte(3), byte(5), byte(7)];
  }
  const [red, green, blue, alpha = 1] = (text.match(/-?[\d.]+(e[+-]?\d+)?/g) ?? []).map(Number);
  const full = text.startsWith('rgb') ? 255 : 1;
  const share = (channel: number): number => Math.max(0, Math.min(channel / full, 1));
  return [share(red), share(green), share(blue), alpha];
}

/** `#rrggbb`, or `#rrggbbaa` for a colour that shows through. */
export function hexOf(channels: Channels): string {
  const bytes = channels.map((channel) => Math.round(channel * 255));
  const shown = bytes[3] === 255 ? bytes.slice(0, 3) : bytes;
  return `#${shown.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Multiplies the colour's value, in the sense of HSV. What passes 1 comes off its saturation. */
function brightened(color: string, times: number): string {
  if (isThemed(color)) {
    // The same sum in CSS, where the value is 100 - b. The browser does it once it knows the colour.
    const value = `${times} * (100 - b)`;
    const white = `w * min(${times}, 100 / max(100 - b, 0.01)) + max(0, ${value} - 100)`;
    return `hwb(from ${checkColor(color)} h min(100, ${white}) max(0, 100 - ${value}))`;
  }
  const [red, green, blue, alpha] = channelsOf(color);
  const [high, low] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const value = Math.min(high * times, 1);
  const saturation = Math.max(0, (high && 1 - low / high) - (high * times - value));
  const shade = (channel: number): number =>
    high === low ? value : value * (1 - (saturation * (high - channel)) / (high - low));
  return hexOf([shade(red), shade(green), shade(blue), alpha]);
}

function checkFactor(factor: number): number {
  if (factor > 0 && factor < Infinity) return factor;
  throw new RangeError(`"${factor}" is no factor. Give a percentage above 0, such as 150.`);
}

/** Qt's `QColor::lighter()`, for any CSS colour. A factor of 150 is half as bright again. */
export function lighter(color: string, factor = 150): string {
  return brightened(color, checkFactor(factor) / 100);
}

/** Qt's `QColor::darker()`, for any CSS colour. A factor of 200 is half as bright. */
export function darker(color: string, factor = 200): string {
  return brightened(color, 100 / checkFactor(factor));
}
