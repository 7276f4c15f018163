import type { Styles } from './inline-styles.js';

/** Qt's `QFont`. Whatever is left out is inherited from the parent. */
export interface WidgetFont {
  readonly family?: string;
  readonly pointSize?: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly strikeOut?: boolean;
}

const either = (flag: boolean | undefined, on: string): string =>
  flag === undefined ? '' : flag ? on : 'normal';

export function fontStyles(font: WidgetFont): Styles {
  return {
    fontFamily: font.family ? `${CSS.escape(font.family)}, sans-serif` : '',
    fontSize: font.pointSize ? `${font.pointSize}pt` : '',
    fontWeight: either(font.bold, 'bold'),
    fontStyle: either(font.italic, 'italic'),
    textDecoration: (font.underline ? 'underline ' : '') + (font.strikeOut ? 'line-through' : ''),
  };
}
