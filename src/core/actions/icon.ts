/** What an icon needs of a `Pixmap`. The class is not named, so it costs nothing until imported. */
export interface Picture {
  copy(): Picture;
  toCanvas(): HTMLCanvasElement;
}

/** Qt's `QIcon`: an SVG element, such as `pathIcon()` makes, or a `Pixmap`. */
export type Icon = SVGElement | Picture;

/** What a setter stores. As in Qt, painting on a pixmap later leaves the icon as it was. */
export function keptIcon(icon: Icon | null): Icon | null {
  return icon && 'toCanvas' in icon ? icon.copy() : icon;
}
