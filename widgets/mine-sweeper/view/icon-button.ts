import { PushButton, type UiText } from 'slotkit';
import { drawIcon, type Icon } from './icons.js';

/** Qt's `QToolButton`: a picture, with its name as a tool tip and for screen readers. */
export class IconButton extends PushButton {
  static override className = 'IconButton';

  constructor(icon: Icon, name: UiText) {
    super();
    this.setSizePolicy('Fixed', 'Fixed');
    this.setIcon(drawIcon(icon));
    this.setAccessibleName(name);
    this.setToolTip(name);
  }
}
