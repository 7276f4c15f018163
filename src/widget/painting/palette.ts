import { channelsOf, darker, lighter } from './color.js';
import { pageColor } from './css-color.js';
import { WidgetPalette } from './widget-palette.js';

/**
 * Qt's `QPalette`: a CSS colour for each role, which `setPalette()` turns into a widget's `--sk-*`
 * properties. The roles that it leaves out come from the widget's parent, or the page's theme.
 */
export class Palette extends WidgetPalette {
  /**
   * With no arguments it sets no role, and with a palette it is a copy. With the colour of the
   * buttons, and perhaps that of the window, it works out the others as Qt does.
   */
  constructor(button?: string | WidgetPalette, window?: string) {
    super(typeof button === 'object' ? button : undefined);
    if (typeof button !== 'string') return;
    const [red, green, blue] = channelsOf(pageColor(window ?? button));
    const isBright = Math.round(Math.max(red, green, blue) * 255) > 128;
    const [ink, paper] = isBright ? ['#000000', '#ffffff'] : ['#ffffff', '#000000'];
    this.setColor('Window', window ?? button);
    this.setColor('Button', button);
    this.setColor('Base', paper);
    for (const role of ['WindowText', 'Text', 'ButtonText'] as const) this.setColor(role, ink);
    this.setColor('Light', lighter(button));
    this.setColor('Mid', darker(button, 150));
    this.setColor('Dark', darker(button));
  }
}
