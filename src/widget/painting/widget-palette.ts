import { checkKeyword } from '../../core/check-keyword.js';
import type { Widget } from '../widget.js';
import { checkColor } from './css-color.js';

/** The CSS property of each role, and the colour where nothing sets it. */
const ROLES = {
  Window: ['--sk-surface', 'Canvas'],
  WindowText: ['color', 'CanvasText'],
  Base: ['--sk-base', 'var(--sk-control,Field)'],
  Text: ['--sk-field-text', 'var(--sk-text,FieldText)'],
  Button: ['--sk-button', 'var(--sk-control,Field)'],
  ButtonText: ['--sk-button-text', 'var(--sk-text,FieldText)'],
  Highlight: ['--sk-accent', '#2563c9'],
  HighlightedText: ['--sk-on-accent', '#fff'],
  Light: ['--sk-light', '#fff'],
  Mid: ['--sk-border', '#8a93a3'],
  Dark: ['--sk-dark', '#666'],
};

export type ColorRole = keyof typeof ROLES;

type Colors = Partial<Record<ColorRole, string>>;

export const checkRole = (role: ColorRole): ColorRole =>
  checkKeyword(role, 'colour role', Object.keys(ROLES) as ColorRole[]);

/** The part of `Palette` that every widget has: a colour for some roles. It inherits the others. */
export class WidgetPalette {
  readonly #own: Colors;
  readonly #inherited: Colors;
  readonly #widget: Widget | undefined;

  /** A copy of `other`, in which the roles that are not set read as they do for `widget`. */
  constructor(other?: WidgetPalette, widget?: Widget) {
    const above = widget ? widget.parentWidget?.palette : other;
    this.#own = { ...(other && other.#own) };
    this.#inherited = { ...(above && { ...above.#inherited, ...above.#own }) };
    this.#widget = widget;
  }

  /** A CSS colour. Where no palette sets the role, it comes from the page's theme. */
  color(role: ColorRole): string {
    const [property, fallback] = ROLES[checkRole(role)];
    return (
      this.#own[role] ??
      this.#inherited[role] ??
      ((this.#widget && getComputedStyle(this.#widget).getPropertyValue(property)) || fallback)
    );
  }

  /** As in Qt, no widget changes until it is given the palette with `setPalette()`. */
  setColor(role: ColorRole, color: string): void {
    this.#own[checkRole(role)] = checkColor(color);
  }

  /**
   * The roles that are set.
   * @internal
   */
  get colors(): Readonly<Colors> {
    return this.#own;
  }
}

/** A widget's palette and background, which it paints as CSS properties that its children inherit. */
export class WidgetColors {
  palette = new WidgetPalette();
  backgroundRole: ColorRole = 'Window';
  autoFills = false;
  /** Only these are taken away again, so that the page's own inline styles stay. */
  readonly #painted: string[] = [];

  paint({ style, isWindow }: Widget): void {
    for (const property of this.#painted.splice(0)) style.removeProperty(property);
    const set = (property: string, color: string): void => {
      style.setProperty(property, color);
      this.#painted.push(property);
    };
    const { colors } = this.palette;
    for (const [role, color] of Object.entries(colors)) set(ROLES[role as ColorRole][0], color);
    // For the windows and menus inside, which do not inherit `color`.
    if (colors.WindowText) set('--sk-window-text', colors.WindowText);
    // As in Qt, a window shows its background without being asked.
    if (this.autoFills || (isWindow && colors[this.backgroundRole])) {
      const [property, fallback] = ROLES[this.backgroundRole];
      set(
        'background-color',
        property === 'color' ? 'currentColor' : `var(${property},${fallback})`,
      );
    }
  }
}
